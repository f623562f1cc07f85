import type { EventTable } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useCallback } from 'react';
import { Section } from '../../components';
import { bracketTrees, type Branch } from './bracket-tree';
import styles from './charts.module.css';
import { runningTables, useEventContext } from './event-context';
import { pathOf, placesOfSides } from './places';

/** Past rounds with more tables than this are left to the list of rounds. */
const MOST_TABLES = 16;

export function Bracket() {
  const t = useTranslations();
  const { event } = useEventContext();
  const { rounds, ahead, round: latest } = event;
  const crowded = rounds.findLastIndex(({ tables }) => tables.length > MOST_TABLES) + 1;
  const first = Math.min(crowded + 1, latest);
  const last = latest + ahead.length;
  const columns = Array.from({ length: last - first + 1 }, (_, index) => first + index);

  // On a phone only two rounds are in sight, so it opens on the latest.
  const showLatest = useCallback((heading: HTMLElement | null) => {
    heading?.parentElement?.parentElement?.scrollTo({ left: heading.offsetLeft });
  }, []);

  return (
    <Section title={t('events.bracket.title')} help={t('events.about.draws')}>
      <div
        className={styles.scroller}
        role="group"
        aria-label={t('events.bracket.title')}
        tabIndex={0}
      >
        <div className={styles.stages} aria-hidden>
          {columns.map((round) => (
            <b key={round} ref={round === latest ? showLatest : undefined}>
              {round === last ? t('events.bracket.final') : t('eventSummary.round', { round })}
            </b>
          ))}
        </div>
        <Branches branches={bracketTrees(event, first)} />
      </div>
    </Section>
  );
}

function Branches({ branches }: { branches: Branch[] }) {
  if (branches.length === 0) return null;
  return (
    <ul className={styles.branches}>
      {branches.map((branch) => (
        <li key={`${branch.round} ${branch.table?.id ?? branch.playerIds[0]}`}>
          <Branches branches={branch.feeders} />
          {branch.table ? (
            <Played table={branch.table} round={branch.round} />
          ) : (
            <Unplayed {...branch} />
          )}
        </li>
      ))}
    </ul>
  );
}

function Played({ table, round }: { table: EventTable; round: number }) {
  const t = useTranslations();
  const { event, own, namesOf } = useEventContext();
  const { seats, sides, result } = table;
  const places = placesOfSides(sides, result?.places ?? []);
  const out = event.standings.filter(({ knockedOut }) => knockedOut === round);
  return (
    <Link
      href={pathOf(table)}
      className={styles.box}
      data-running={!result || undefined}
      prefetch={false}
    >
      <span className="visually-hidden">{t('eventSummary.round', { round })}</span>
      {sides.map((side, index) => {
        const ids = side.map((seat) => seats[seat] ?? null);
        const isOut = ids.every((id) => id === null || out.some(({ playerId }) => playerId === id));
        const place = places[index];
        return (
          <p
            key={index}
            data-fate={result ? (isOut ? 'out' : 'on') : undefined}
            data-own={(own && ids.includes(own.playerId)) ?? false}
          >
            <span>{namesOf(...ids)}</span>
            {result && <small>{place ? t('events.table.place', { place }) : '–'}</small>}
          </p>
        );
      })}
      {result?.correction && <small>{t('events.bracket.corrected')}</small>}
    </Link>
  );
}

function Unplayed({ kind, round, playerIds }: Branch) {
  const t = useTranslations('events.bracket');
  const { event, namesOf } = useEventContext();
  const playing = runningTables(event).flatMap(({ players }) => players);
  const isNext = round === event.round + 1;
  const through =
    kind === 'bye' ? playerIds : playerIds.filter((id) => isNext && !playing.includes(id));
  return (
    <div className={styles.box} data-unplayed>
      {through.length > 0 && <p>{namesOf(...through)}</p>}
      {kind === 'bye' && <small>{t('bye')}</small>}
      {through.length < playerIds.length && <small>{t('undecided')}</small>}
    </div>
  );
}
