import type { Clock, GameInfo, SeatRequest, Visibility } from '@turnstone/contracts';
import { Button, Choice, Complaint, Dialog, Form, TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { useSession } from '../account/session';
import { useGameName } from '../games/listings';
import { useClockName } from './use-clock-name';
import { useOpenTable } from './use-open-table';

const companies = ['online', 'bots', 'hotSeat'] as const;
const slowClocks = [1, 3, 7].map((days): Clock => ({ kind: 'correspondence', days }));

export function NewTableDialog({ game, onClose }: { game: GameInfo; onClose: () => void }) {
  const t = useTranslations('newTable');
  const { user } = useSession();
  const clockName = useClockName();
  const { open, busy, complaint } = useOpenTable();
  const { min, max } = game.players;
  const [company, setCompany] = useState<(typeof companies)[number]>('online');
  const [count, setCount] = useState(min);
  const [names, setNames] = useState<Record<number, string>>({ 0: user?.name ?? '' });
  const [visibility, setVisibility] = useState<Visibility>('public');
  const [clock, setClock] = useState(0);

  const hotSeat = company === 'hotSeat';
  const clocks: Clock[] = [{ kind: 'none' }, ...game.clocks, ...slowClocks];
  const seats = Array.from({ length: count }, (_, seat): SeatRequest => {
    if (hotSeat) return { local: names[seat] ?? '' };
    if (seat === 0) return 'me';
    return company === 'bots' ? 'bot:easy' : 'open';
  });
  const create = () =>
    hotSeat
      ? open({ game: game.id, seats, visibility: 'private' })
      : open({ game: game.id, seats, visibility, clock: clocks[clock] }, names[0]);
  const nameField = (seat: number, label: string, hint?: string) => (
    <TextField
      key={seat}
      label={label}
      hint={hint}
      required={hotSeat}
      value={names[seat] ?? ''}
      onChange={(event) => setNames({ ...names, [seat]: event.target.value })}
    />
  );

  return (
    <Dialog title={useGameName(game.id)} onClose={onClose}>
      <Form onSubmit={create}>
        <Choice
          label={t('company')}
          options={companies.map((value) => ({ value, label: t(value) }))}
          value={company}
          onChange={setCompany}
        />
        {min < max && (
          <Choice
            label={t('players')}
            options={Array.from({ length: max - min + 1 }, (_, more) => ({
              value: min + more,
              label: min + more,
            }))}
            value={count}
            onChange={setCount}
          />
        )}
        {hotSeat ? (
          seats.map((_, seat) => nameField(seat, t('localName', { number: seat + 1 })))
        ) : (
          <>
            <Choice
              label={t('clock')}
              options={clocks.map((option, value) => ({ value, label: clockName(option) }))}
              value={clock}
              onChange={setClock}
              hint={t(`clockHint.${clocks[clock]?.kind ?? 'none'}`)}
            />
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
            {!user && nameField(0, t('yourName'), t('yourNameHint'))}
          </>
        )}
        <Complaint>{complaint}</Complaint>
        <Button type="submit" tone="primary" aria-disabled={busy}>
          {t(company === 'online' ? 'create' : 'start')}
        </Button>
      </Form>
    </Dialog>
  );
}
