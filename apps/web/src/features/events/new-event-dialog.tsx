import { limits, type GameInfo } from '@turnstone/contracts';
import { Button, Choice, Dialog, TextField } from '@turnstone/ui';
import { useTimeZone, useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, useTransition } from 'react';
import { ActionForm } from '../../components';
import { api, useClub } from '../../data';
import { listingOf, useAbout, useGames } from '../../games';
import { ClockField, isSolo, OptionFields, RatedField, type Field } from '../new-table';
import { useClockName } from '../table-summary';
import {
  firstPlan,
  formatsFor,
  mayChangePartners,
  requestFor,
  ROUND_DAYS,
  settled,
  sizesFor,
  turnDaysFor,
  usualSetup,
  type Plan,
} from './plan';
import { CountField, PaceFields, StartField } from './timing-fields';

export function NewEventDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations();
  const offered = useClub().games;
  const games = useGames().filter(
    (game) => offered.includes(game.id) && listingOf(game.id) && !isSolo(game),
  );
  return (
    <Dialog title={t('events.list.new')} onClose={onClose}>
      {games[0] ? <NewEventForm games={games} first={games[0]} /> : <p>{t('site.loading')}</p>}
    </Dialog>
  );
}

function NewEventForm({ games, first }: { games: GameInfo[]; first: GameInfo }) {
  const t = useTranslations('events.form');
  const aboutOf = useAbout();
  const clockName = useClockName();
  const router = useRouter();
  const timeZone = useTimeZone() ?? 'UTC';
  const [isLeaving, startLeaving] = useTransition();
  const [game, setGame] = useState(first);
  const [wanted, setPlan] = useState(() => firstPlan(first));
  const [showsAll, setShowsAll] = useState(false);
  const plan = settled(game, wanted);
  const fields = { game, value: plan, onChange: setPlan };

  const create = async () => {
    if (isLeaving) return;
    const { id } = await api('POST /api/events', { body: requestFor(game, plan, timeZone) });
    startLeaving(() => router.push(`/e/${id}`));
  };

  return (
    <ActionForm label={t('create')} tone="primary" onSubmit={create}>
      <TextField
        label={t('name')}
        required
        maxLength={limits.nameLength}
        autoComplete="off"
        value={plan.name}
        onChange={({ target }) => setPlan({ ...plan, name: target.value })}
      />
      <PlanChoice name="isLeague" among={[false, true]} {...fields} />
      <Choice
        label={t('game')}
        options={games.map(({ id }) => ({ value: id, label: aboutOf(id).name }))}
        value={game.id}
        onChange={(id) => {
          const chosen = games.find((other) => other.id === id) ?? game;
          setGame(chosen);
          setPlan({ ...plan, ...usualSetup(chosen) });
        }}
      />
      <PlanChoice name="format" among={formatsFor(game, plan)} {...fields} />
      <PlanChoice name="tableSize" among={sizesFor(game, plan)} {...fields} />
      {mayChangePartners(game, plan) && (
        <PlanChoice name="partners" among={['fixed', 'changing']} {...fields} />
      )}
      {plan.isLeague && (
        <>
          <StartField round={1} required {...fieldFor('startsAt', fields)} />
          <PlanChoice name="everyDays" among={ROUND_DAYS} {...fields} />
          <PlanChoice name="turnDays" among={turnDaysFor(plan)} {...fields} />
        </>
      )}
      {showsAll ? (
        <MoreFields key={game.id} {...fields} />
      ) : (
        <Button onClick={() => setShowsAll(true)}>
          {plan.isLeague ? t('moreOfLeague') : t('more', { clock: clockName(plan.clock) })}
        </Button>
      )}
    </ActionForm>
  );
}

/** These fields replace the button that had the focus. */
const takeFocus = (fields: HTMLElement | null) => {
  if (document.activeElement?.matches('body, dialog')) fields?.focus();
};

function MoreFields({ game, ...fields }: Field<Plan> & { game: GameInfo }) {
  const t = useTranslations('events.form');
  const { isLeague, format } = fields.value;
  return (
    <>
      <h3 tabIndex={-1} ref={takeFocus}>
        {t('moreTitle')}
      </h3>
      <OptionFields game={game} {...fieldFor('options', fields)} />
      {!isLeague && <ClockField game={game} {...fieldFor('clock', fields)} />}
      {format === 'swiss' && (
        <>
          <CountField
            label={t('rounds')}
            hint={t('roundsHint')}
            range={limits.event.rounds}
            {...fieldFor('rounds', fields)}
          />
          <PlanChoice name="spare" among={['byes', 'bots']} {...fields} />
        </>
      )}
      {!isLeague && (
        <>
          <StartField round={1} required={false} {...fieldFor('startsAt', fields)} />
          <PaceFields {...fields} />
        </>
      )}
      <RatedField {...fieldFor('rated', fields)} />
    </>
  );
}

function fieldFor<Name extends keyof Plan>(name: Name, plan: Field<Plan>): Field<Plan[Name]> {
  return {
    value: plan.value[name],
    onChange: (value) => plan.onChange({ ...plan.value, [name]: value }),
  };
}

type Chosen = 'isLeague' | 'format' | 'tableSize' | 'partners' | 'spare' | 'everyDays' | 'turnDays';

/** A choice whose label, options and hint are texts under its name. */
function PlanChoice<Name extends Chosen>(props: Field<Plan> & { name: Name; among: Plan[Name][] }) {
  const { name, among } = props;
  const t = useTranslations<string>(`events.choices.${name}`);
  const timeZone = useTimeZone() ?? '';
  const field = fieldFor(name, props);
  const about = (value: Plan[Name]) => ({
    timeZone,
    value: typeof value === 'number' ? value : String(value).replace('-', '_'),
  });
  if (among.length < 2) return null;
  return (
    <Choice
      label={t('label')}
      options={among.map((value) => ({ value, label: t('option', about(value)) }))}
      hint={t('hint', about(field.value))}
      {...field}
    />
  );
}
