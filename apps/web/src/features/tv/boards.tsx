import type { ClubEvent, Entrant, TableSummary } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { StandingsTable, useEntrantNames } from '../events';
import { Cards, GameCard, PairingCard } from './cards';
import { split, STANDINGS_ROWS, type Pages } from './pages';
import type { Board } from './programme';
import styles from './tv.module.css';

interface Props {
  board: Board;
  page: number;
  pages: Pages;
  event: ClubEvent | undefined;
  running: TableSummary[];
}

/** One page of a board. */
export function BoardPage({ board, page, pages, event, running }: Props) {
  const t = useTranslations('tv');
  const titled = (title: string, contents: ReactNode) => (
    <section className={styles.board} aria-label={title}>
      <div className={styles.boardHead}>
        <h2>{title}</h2>
        {board === 'round' && event && <Byes event={event} />}
        {pages[board].length > 1 && (
          <span>{t('page', { page: page + 1, of: pages[board].length })}</span>
        )}
      </div>
      {contents}
    </section>
  );

  if (!event || board === 'games') {
    const tables = pages.games[page] ?? [];
    return titled(
      t('games'),
      tables.length === 0 ? (
        <p className={styles.nothing}>{t('noGames')}</p>
      ) : (
        <Cards of={pages.games[0] ?? []}>
          {tables.map((table) => (
            <GameCard key={table.id} table={table} />
          ))}
        </Cards>
      ),
    );
  }
  switch (board) {
    case 'players':
      return titled(
        t('players', { count: pages.players.flat().length }),
        <Players event={event} entrants={pages.players[page] ?? []} />,
      );
    case 'round': {
      const all = pages.round.flat();
      const isOver = all.every(({ result }) => result);
      return titled(
        t(isOver ? 'results' : 'pairings', { round: event.rounds.length }),
        <Cards of={pages.round[0] ?? []}>
          {pages.round[page]?.map((table) => (
            <PairingCard
              key={table.id}
              event={event}
              table={table}
              number={all.indexOf(table) + 1}
              game={running.find(({ id }) => id === table.id)}
            />
          ))}
        </Cards>,
      );
    }
    case 'standings':
      return titled(
        t(event.status === 'finished' ? 'finalStandings' : 'standings'),
        <Standings event={event} rows={pages.standings[page] ?? []} />,
      );
  }
}

function Byes({ event }: { event: ClubEvent }) {
  const t = useTranslations('tv');
  const namesOf = useEntrantNames(event);
  const byes = event.rounds.at(-1)?.byes ?? [];
  return byes.length > 0 && <p>{t('byes', { count: byes.length, names: namesOf(...byes) })}</p>;
}

function Players({ event, entrants }: { event: ClubEvent; entrants: Entrant[] }) {
  const t = useTranslations('tv');
  const namesOf = useEntrantNames(event);
  if (entrants.length === 0) return <p className={styles.nothing}>{t('noPlayers')}</p>;
  return (
    <ul className={styles.players}>
      {entrants.map(({ playerId }) => (
        <li key={playerId}>{namesOf(playerId)}</li>
      ))}
    </ul>
  );
}

/** Two columns leave room for one tie-break. */
function Standings({ event, rows }: { event: ClubEvent; rows: Pages['standings'][number] }) {
  const columns = split(rows, STANDINGS_ROWS);
  const shown = columns.length > 1 ? 1 : undefined;
  return (
    <div className={styles.standings} data-few={rows.length <= 8 || undefined}>
      {columns.map((column, index) => (
        <StandingsTable
          key={index}
          event={{ ...event, tieBreaks: event.tieBreaks.slice(0, shown) }}
          rows={column.map((row) => ({ ...row, tieBreaks: row.tieBreaks.slice(0, shown) }))}
          onTv
        />
      ))}
    </div>
  );
}
