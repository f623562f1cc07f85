import type { EventTable } from '@turnstone/contracts';
import { Button, buttonClass } from '@turnstone/ui';
import { Pencil } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useState } from 'react';
import { onDemand } from '../../components';
import { useEventContext } from './event-context';
import styles from './event.module.css';
import { pathOf, placesOfSides } from './places';
import { usePoints } from './use-points';

const CorrectionDialog = onDemand(
  async () => (await import('./correction-dialog')).CorrectionDialog,
);

/** One table of a round: who sits there, and how they were placed. */
export function TableResult(props: { table: EventTable; round: number; number: number }) {
  const { table, round, number } = props;
  const t = useTranslations('events.table');
  const { event, own, organises } = useEventContext();
  const [isCorrecting, setCorrecting] = useState(false);
  const { result } = table;
  const isOwn = table.players.includes(own?.playerId ?? '');
  const mayCorrect = organises && (event.format !== 'knockout' || round === event.round);
  const call = t(result ? 'replay' : isOwn ? 'play' : 'watch');
  const title = t('title', { number });

  return (
    <li aria-current={isOwn || undefined} data-running={!result || undefined}>
      <div className={styles.tableHead}>
        <h3>{title}</h3>
        <Link
          href={pathOf(table)}
          className={buttonClass('quiet')}
          aria-label={`${call}: ${title}`}
          prefetch={false}
        >
          {call}
        </Link>
        {mayCorrect && (
          <Button
            tone="quiet"
            aria-label={t('correct', { number })}
            onClick={() => setCorrecting(true)}
          >
            <Pencil size={18} aria-hidden />
          </Button>
        )}
      </div>
      <SideList table={table} />
      {result?.correction ? (
        <p className={styles.corrected}>{t('corrected', { reason: result.correction.reason })}</p>
      ) : (
        result && result.ending !== 'played' && <small>{t(`ending.${result.ending}`)}</small>
      )}
      {isCorrecting && <CorrectionDialog {...props} onClose={() => setCorrecting(false)} />}
    </li>
  );
}

/** In seat order while the game runs, and then by place. */
function SideList({ table: { seats, sides, result } }: { table: EventTable }) {
  const t = useTranslations('events.table');
  const { namesOf } = useEventContext();
  const points = usePoints();
  const places = placesOfSides(sides, result?.places ?? []);
  const before = result?.correction && placesOfSides(sides, result.correction.was);
  const namesAt = (some: number[]) => namesOf(...some.map((seat) => seats[seat] ?? null));
  const last = sides.length + 1;

  const lines = sides.map((side, index) => {
    const [place = null, was = null] = [places[index], before?.[index]];
    const forfeits = side.filter((seat) => result?.forfeits.includes(seat) && !result.places[seat]);
    const notes = [
      before && was !== place && t('was', { place: was ?? 0 }),
      forfeits.length > 0 &&
        (side.length > 1 ? t('forfeitOf', { names: namesAt(forfeits) }) : t('forfeit')),
    ];
    return { side, place, note: notes.filter(Boolean).join(' · ') };
  });
  return (
    <ul className={styles.sides}>
      {lines
        .sort((one, other) => (one.place ?? last) - (other.place ?? last))
        .map(({ side, place, note }) => (
          <li key={side[0]} data-won={place === 1 || undefined}>
            {result && <span>{place ? t('place', { place }) : '–'}</span>}
            <p>
              {namesAt(side)} {note && <small>{note}</small>}
            </p>
            {result && <b>+{points(Math.max(...side.map((seat) => result.points[seat] ?? 0)))}</b>}
          </li>
        ))}
    </ul>
  );
}
