import { partnersOf, type BotLevel, type Seat, type Table } from '@turnstone/contracts';
import { Button, Emblem } from '@turnstone/ui';
import { ArrowUpDown, Shuffle } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { Fragment, useState, type ReactNode } from 'react';
import { api, type RunRequest } from '../../data';
import { hasRivalPartners, useNames } from '../table-summary';
import styles from './waiting-room.module.css';

export const isFree = (seat: Seat | undefined) => seat?.kind === 'open' && !seat.keptFor;

/** The seats of an open table, grouped by side if it has partners. `children` gives a seat's buttons. */
export function SeatList(props: { table: Table; children?: (seat: number) => ReactNode }) {
  const t = useTranslations();
  const { seats, sides, hostId, origin } = props.table;
  const names = useNames(seats);
  const formerNames = useNames(origin?.seats ?? []);
  const isBySide = hasRivalPartners(sides);
  const labelsOf = (holder: Seat | undefined, seat: number) => [
    holder && 'playerId' in holder && holder.playerId === hostId && t('seat.host'),
    holder?.kind === 'player' && holder.guest && t('seat.guest'),
    formerNames[seat] && t('waiting.formerSeat', { name: formerNames[seat] }),
  ];
  return (
    <div className={styles.seats} data-sides={isBySide || undefined}>
      {(isBySide ? sides : [[...seats.keys()]]).map((group, index) => (
        <Fragment key={index}>
          {index > 0 && <p>{t('waiting.against')}</p>}
          <ul aria-label={isBySide ? t('waiting.side', { number: index + 1 }) : undefined}>
            {group.map((seat) => (
              <li key={seat} tabIndex={-1} data-open={seats[seat]?.kind === 'open' || undefined}>
                <Emblem seat={seat} size="1.75em" />
                <span>
                  <strong>{isFree(seats[seat]) ? t('seat.open') : names[seat]}</strong>{' '}
                  <small>{labelsOf(seats[seat], seat).filter(Boolean).join(' · ')}</small>
                </span>
                {props.children?.(seat)}
              </li>
            ))}
          </ul>
        </Fragment>
      ))}
      {sides.length === 1 && seats.length > 1 && <p>{t('newTable.oneSide')}</p>}
    </div>
  );
}

interface ChooserProps {
  table: Table;
  own: number[];
  onChoose: (seat: number) => void;
}

/** Lets a player take the free seat of their choice, or move to it. */
export function SeatChooser({ table, own, onChoose }: ChooserProps) {
  const t = useTranslations('waiting');
  const format = useFormatter();
  const { seats, sides } = table;
  const names = useNames(seats);
  const labelOf = (seat: number) => {
    const partners = sides.length > 1 ? partnersOf(sides, seat) : [];
    const seated = partners.filter((other) => seats[other]?.kind !== 'open');
    if (seated.length === 0 || seated.some((other) => own.includes(other))) return t('sitHere');
    return t('partner', { names: format.list(seated.map((other) => names[other] ?? '')) });
  };
  return (
    <SeatList table={table}>
      {(seat) =>
        isFree(seats[seat]) && (
          <Button
            tone="quiet"
            onClick={({ currentTarget }) => {
              // The button goes once the seat is taken.
              currentTarget.closest('li')?.focus({ preventScroll: true });
              onChoose(seat);
            }}
          >
            {labelOf(seat)}
          </Button>
        )
      }
    </SeatList>
  );
}

interface HostProps {
  table: Table;
  own: number[];
  level: BotLevel;
  run: RunRequest;
}

/** The host's seats. A swap takes a press on each of two seats, so no double tap can undo it. */
export function SeatArranger({ table, own, level, run }: HostProps) {
  const t = useTranslations('waiting');
  const { id, seats } = table;
  const names = useNames(seats);
  const [picked, setPicked] = useState<number>();

  const pick = (seat: number) => {
    setPicked(picked === undefined ? seat : undefined);
    if (picked === undefined || picked === seat) return;
    run(() =>
      api('POST /api/tables/:id/swap', { params: { id }, body: { seats: [picked, seat] } }),
    );
  };
  const shuffle = () => {
    setPicked(undefined);
    run(() => api('POST /api/tables/:id/shuffle', { params: { id } }));
  };
  const fillOrFree = (seat: number) =>
    isFree(seats[seat])
      ? api('POST /api/tables/:id/bots', { params: { id }, body: { seat, level } })
      : api('DELETE /api/tables/:id/seats/:seat', { params: { id, seat } });

  return (
    <div
      className={styles.arranger}
      onKeyDown={({ key }) => key === 'Escape' && setPicked(undefined)}
    >
      <SeatList table={table}>
        {(seat) => {
          const step = picked === undefined ? 'move' : picked === seat ? 'stay' : 'swap';
          return (
            <>
              {step === 'move' && !own.includes(seat) && (
                <Button tone="quiet" onClick={() => run(() => fillOrFree(seat))}>
                  {t(isFree(seats[seat]) ? 'addBot' : 'remove')}
                </Button>
              )}
              <Button
                tone="quiet"
                data-step={step}
                aria-label={t(`${step}Seat`, { name: names[seat] ?? '' })}
                onClick={() => pick(seat)}
              >
                {step !== 'move' && t(step)}
                <ArrowUpDown size={20} aria-hidden />
              </Button>
            </>
          );
        }}
      </SeatList>
      <small role="status">{t(picked === undefined ? 'swapHelp' : 'swapNext')}</small>
      <Button onClick={shuffle}>
        <Shuffle size={20} aria-hidden />
        {t('shuffle')}
      </Button>
    </div>
  );
}
