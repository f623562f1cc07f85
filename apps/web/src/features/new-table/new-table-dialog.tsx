import {
  limits,
  type BotLevel,
  type GameInfo,
  type PlayerRef,
  type SeatRequest,
  type Visibility,
} from '@turnstone/contracts';
import { Button, Choice, Dialog, Form, FormError, TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { useSession } from '../../data';
import { useGameName } from '../../games';
import { ClockField, LevelField, noClock, PlayersField, RatedField } from './table-fields';
import { useOpenTable } from './use-open-table';

const modes = ['online', 'challenge', 'bots', 'hotSeat'] as const;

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
  const [mode, setMode] = useState<(typeof modes)[number]>(opponent ? 'challenge' : 'online');
  const [count, setCount] = useState(game.players.min);
  const [names, setNames] = useState<Record<number, string>>({
    0: user?.name ?? '',
    1: opponent?.name ?? '',
  });
  const [visibility, setVisibility] = useState<Visibility>('public');
  const [clock, setClock] = useState(noClock);
  const [level, setLevel] = useState<BotLevel>('normal');
  const [rated, setRated] = useState(true);
  const [tableName, setTableName] = useState('');

  const hotSeat = mode === 'hotSeat';
  const withPeople = mode === 'online' || mode === 'challenge';
  const withBotAccount = mode === 'challenge' && opponent?.bot && names[1] === opponent.name;
  const seats = Array.from({ length: count }, (_, seat): SeatRequest => {
    const name = names[seat] ?? '';
    if (hotSeat) return { local: name };
    if (seat === 0) return 'me';
    if (mode === 'bots') return `bot:${level}`;
    return mode === 'challenge' && name.trim() ? { invite: name } : 'open';
  });
  const table = { game: game.id, name: tableName, seats };
  const create = () =>
    hotSeat
      ? open({ ...table, visibility: 'private' }, names[0], 'if free')
      : open({ ...table, visibility, clock, rated: rated && user?.guest === false }, names[0]);
  const nameField = (seat: number, label: string, required: boolean, hint?: string) => (
    <TextField
      key={seat}
      label={label}
      hint={hint}
      required={required}
      value={names[seat] ?? ''}
      onChange={(event) => setNames({ ...names, [seat]: event.target.value })}
    />
  );

  return (
    <Dialog title={useGameName(game.id)} onClose={onClose}>
      <Form onSubmit={create}>
        <Choice
          label={t('company')}
          options={modes.map((value) => ({ value, label: t(value) }))}
          value={mode}
          onChange={setMode}
        />
        <PlayersField game={game} value={count} onChange={setCount} />
        {mode === 'bots' && <LevelField value={level} onChange={setLevel} />}
        {mode === 'challenge' &&
          seats
            .slice(1)
            .map((_, other) =>
              nameField(
                other + 1,
                t('opponent', { number: other + 1, of: count - 1 }),
                other === 0,
                other > 0 ? t('opponentHint') : undefined,
              ),
            )}
        {hotSeat ? (
          seats.map((_, seat) => nameField(seat, t('localName', { number: seat + 1 }), true))
        ) : (
          <>
            <ClockField game={game} value={clock} onChange={setClock} />
            {withPeople && !withBotAccount && <RatedField value={rated} onChange={setRated} />}
            <Choice
              label={t('visibility')}
              options={(['public', 'private'] as const).map((value) => ({
                value,
                label: t(value),
              }))}
              value={visibility}
              onChange={setVisibility}
              hint={t(`${visibility}Hint`)}
            />
            {!user && nameField(0, t('yourName'), false, nameHint)}
          </>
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
