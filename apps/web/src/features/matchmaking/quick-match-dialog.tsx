import type { GameInfo, Seek } from '@turnstone/contracts';
import { Button, Choice, Dialog, Form, FormError } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import states from '../../components/states.module.css';
import { useMutation, useSession } from '../../data';
import { useGameName, useUnusualOptionTexts } from '../../games';
import {
  againstBots,
  loadChoices,
  oneOf,
  saveChoices,
  SetupFields,
  setupFrom,
  sidesAt,
  useOpenTable,
} from '../new-table';
import { hasPartners, useClockName } from '../table-summary';
import styles from './matches.module.css';
import { useSeek } from './use-seek';

/** What each choice sends as `rated`. */
const ratedByStakes = { anyone: undefined, rated: true, casual: false };
type Stakes = keyof typeof ratedByStakes;
const allStakes = Object.keys(ratedByStakes) as Stakes[];

export function QuickMatchDialog({ game, onClose }: { game: GameInfo; onClose: () => void }) {
  const t = useTranslations('quickMatch');
  const { user, ensureUser } = useSession();
  const [last] = useState(() => loadChoices('quick match', game.id));
  const [setup, setSetup] = useState(() => setupFrom(game, last, game.clocks[1] ?? game.clocks[0]));
  const [stakes, setStakes] = useState(oneOf(allStakes, last.stakes, 'anyone'));
  const [seeking, setSeeking] = useState<{ seek: Seek; playerId: string }>();

  const sides = sidesAt(game, setup.players, setup.options);
  // Guests play only casual games, and a game of one side is never rated.
  const hasStakes = user?.guest === false && sides.length > 1;

  const { trigger: begin, errorText } = useMutation(async () => {
    saveChoices('quick match', game.id, { ...setup, stakes });
    const { id: playerId } = await ensureUser();
    const rated = hasStakes ? ratedByStakes[stakes] : undefined;
    setSeeking({ playerId, seek: { game: game.id, ...setup, rated } });
  });
  return (
    <Dialog title={t('title', { game: useGameName(game.id) })} onClose={onClose}>
      {seeking ? (
        <Seeking
          {...seeking}
          withPartners={hasPartners(sides)}
          onStop={() => setSeeking(undefined)}
        />
      ) : (
        <Form onSubmit={begin}>
          <SetupFields game={game} value={setup} onChange={setSetup} />
          {hasStakes && <StakesField value={stakes} onChange={setStakes} />}
          <FormError>{errorText}</FormError>
          <Button type="submit" tone="primary">
            {t('find')}
          </Button>
        </Form>
      )}
    </Dialog>
  );
}

function StakesField({ value, onChange }: { value: Stakes; onChange: (value: Stakes) => void }) {
  const t = useTranslations();
  return (
    <Choice
      label={t('newTable.stakes')}
      options={allStakes.map((stakes) => ({
        value: stakes,
        label: t(`quickMatch.stakes.${stakes}`),
      }))}
      value={value}
      onChange={onChange}
      hint={t(value === 'casual' ? 'newTable.casualHint' : `quickMatch.${value}Hint`)}
    />
  );
}

interface SeekingProps {
  seek: Seek;
  playerId: string;
  withPartners: boolean;
  onStop: () => void;
}

function Seeking({ seek, playerId, withPartners, onStop }: SeekingProps) {
  const t = useTranslations('quickMatch');
  const clockName = useClockName();
  const { found, offerBots, errorText } = useSeek(seek, playerId);
  const bots = useOpenTable();
  const { game, players, options, clock } = seek;
  const playBots = () => bots.open({ game, options, clock, seats: againstBots(players, 'normal') });
  const wanted = {
    count: players - 1,
    setup: [clockName(clock), ...useUnusualOptionTexts(seek)].join(' · '),
  };

  return (
    <div className={styles.seeking}>
      <span className={states.spinner} />
      <p role="status">
        {found ? t('found') : t(withPartners ? 'lookingForPlayers' : 'looking', wanted)}{' '}
        {offerBots && t('quiet')}
      </p>
      <FormError>{errorText ?? bots.errorText}</FormError>
      {offerBots && (
        <Button tone="primary" aria-disabled={bots.busy} onClick={playBots}>
          {t('playBots', { count: players - 1 })}
        </Button>
      )}
      <Button autoFocus onClick={onStop}>
        {t('stop')}
      </Button>
    </div>
  );
}
