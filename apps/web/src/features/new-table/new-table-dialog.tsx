import { limits, type GameInfo, type PlayerRef, type SeatRequest } from '@turnstone/contracts';
import { Button, Choice, Dialog, Form, FormError, TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { useSession } from '../../data';
import { useGameName } from '../../games';
import { loadChoices, oneOf, saveChoices, setupFrom } from './last-choices';
import { InviteeFields, LocalFields, NameField, SidesPreview, type Names } from './seat-fields';
import { SetupFields } from './setup-fields';
import { LevelField, levels, RatedField } from './table-fields';
import { isSolo, sidesAt } from './table-size';
import { useOpenTable } from './use-open-table';

type Mode = 'online' | 'challenge' | 'bots' | 'hotSeat' | 'alone';

const visibilities = ['public', 'private'] as const;

function modesOf(game: GameInfo): [Mode, ...Mode[]] {
  if (isSolo(game)) return ['alone'];
  const alone: Mode[] = game.players.min === 1 ? ['alone'] : [];
  return ['online', 'challenge', 'bots', 'hotSeat', ...alone];
}

interface Props {
  game: GameInfo;
  /** Someone to challenge. */
  opponent?: PlayerRef;
  onClose: () => void;
}

export function NewTableDialog({ game, opponent, onClose }: Props) {
  const t = useTranslations('newTable');
  const nameHint = useTranslations('account')('nameOptional');
  const { user } = useSession();
  const { open, busy, errorText } = useOpenTable();
  const modes = modesOf(game);
  const [last] = useState(() => loadChoices('new table', game.id));
  const [mode, setMode] = useState(opponent ? 'challenge' : oneOf(modes, last.mode, modes[0]));
  const [setup, setSetup] = useState(() => setupFrom(game, last));
  const [visibility, setVisibility] = useState(oneOf(visibilities, last.visibility, 'public'));
  const [level, setLevel] = useState(oneOf(levels, last.level, 'normal'));
  const [rated, setRated] = useState(last.rated !== false);
  const [tableName, setTableName] = useState('');
  const [names, setNames] = useState<Names>({ 0: user?.name ?? '', 1: opponent?.name ?? '' });

  const hotSeat = mode === 'hotSeat';
  const withPeople = mode === 'online' || mode === 'challenge';
  const players = mode === 'alone' ? 1 : setup.players;
  const sides = sidesAt(game, players, setup.options);
  const seats = Array.from({ length: players }, (_, seat): SeatRequest => {
    const name = names[seat] ?? '';
    if (hotSeat) return { local: name };
    if (seat === 0) return 'me';
    if (mode === 'bots') return `bot:${level}`;
    return mode === 'challenge' && name.trim() ? { invite: name } : 'open';
  });
  const withBotAccount =
    mode === 'challenge' && opponent?.bot && seats.some((_, seat) => names[seat] === opponent.name);
  const mayBeRated = withPeople && sides.length > 1 && !withBotAccount;
  const shownName = (request: SeatRequest, seat: number) => {
    if (request === 'me') return t('you');
    if (mode === 'bots') return t('aBot');
    return (typeof request === 'object' && names[seat]?.trim()) || undefined;
  };

  const create = () => {
    // A challenge from a profile is a one-off, so the form keeps its last `mode`.
    const choices = { ...setup, mode: opponent ? last.mode : mode, visibility, level, rated };
    saveChoices('new table', game.id, choices);
    const table = { game: game.id, name: tableName, options: setup.options, seats };
    if (hotSeat) open({ ...table, visibility: 'private' }, names[0], 'if free');
    else {
      const isRated = rated && user?.guest === false;
      open({ ...table, visibility, clock: setup.clock, rated: isRated }, names[0]);
    }
  };
  const nameProps = { value: names, onChange: setNames };

  return (
    <Dialog title={useGameName(game.id)} onClose={onClose}>
      <Form onSubmit={create}>
        {modes.length > 1 && (
          <Choice
            label={t('company')}
            options={modes.map((value) => ({ value, label: t(value) }))}
            value={mode}
            onChange={setMode}
          />
        )}
        <SetupFields
          game={game}
          value={setup}
          onChange={setSetup}
          without={hotSeat ? 'clock' : mode === 'alone' ? 'players' : undefined}
        >
          {mode === 'bots' && <LevelField value={level} onChange={setLevel} />}
          {mode === 'challenge' && <InviteeFields sides={sides} {...nameProps} />}
          {hotSeat && <LocalFields sides={sides} {...nameProps} />}
          <SidesPreview sides={sides} names={seats.map(shownName)} />
        </SetupFields>
        {mayBeRated && <RatedField value={rated} onChange={setRated} />}
        {!hotSeat && (
          <Choice
            label={t('visibility')}
            options={visibilities.map((value) => ({ value, label: t(value) }))}
            value={visibility}
            onChange={setVisibility}
            hint={t(`${visibility}Hint`)}
          />
        )}
        {!hotSeat && !user && (
          <NameField seat={0} label={t('yourName')} hint={nameHint} {...nameProps} />
        )}
        <TextField
          label={t('name')}
          maxLength={limits.nameLength}
          autoComplete="off"
          value={tableName}
          onChange={(event) => setTableName(event.target.value)}
        />
        <FormError>{errorText}</FormError>
        <Button type="submit" tone="primary" aria-disabled={busy}>
          {t(withPeople ? 'create' : 'start')}
        </Button>
      </Form>
    </Dialog>
  );
}
