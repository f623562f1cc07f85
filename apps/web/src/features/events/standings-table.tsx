import type { ClubEvent } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { StandingRow } from './standing-rows';
import styles from './standings.module.css';
import { useEntrantNames } from './use-entrant-names';
import { usePoints } from './use-points';

interface Props {
  event: ClubEvent;
  /** Some or all of `standingRows(event)`. */
  rows: StandingRow[];
  /** Whose row to mark. */
  playerId?: string | undefined;
  /** Without links. The table takes its size from the font's. */
  onTv?: boolean;
}

/** It needs `eventTexts`. */
export function StandingsTable({ event, rows, playerId = '', onTv }: Props) {
  const t = useTranslations('events');
  const namesOf = useEntrantNames(event);
  const points = usePoints();
  const hasProfile = new Set(event.entrants.flatMap(({ player }) => player?.id ?? []));
  const noteOn = ({ out, knockedOut }: StandingRow) =>
    knockedOut === null ? out && t(`out.${out}`) : t('knockedOut', { round: knockedOut });

  return (
    <table className={styles.standings} data-tv={onTv || undefined}>
      <thead>
        <tr>
          <Heading short="#" long={t('standings.rank')} />
          <th scope="col" className={styles.name}>
            {t('standings.player')}
          </th>
          <Heading short={t('standings.pointsShort')} long={t('standings.points')} />
          {event.tieBreaks.map((id) => (
            <Heading key={id} short={t(`tieBreaks.${id}.short`)} long={t(`tieBreaks.${id}.name`)} />
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.playerIds[0]} aria-current={row.playerIds.includes(playerId) || undefined}>
            <td>
              <span className={styles.rank} data-rank={row.points > 0 ? row.rank : undefined}>
                {row.rank}
              </span>
            </td>
            <th scope="row" className={styles.name}>
              <div>
                {onTv
                  ? namesOf(...row.playerIds)
                  : row.playerIds.map((id) =>
                      hasProfile.has(id) ? (
                        <Link key={id} href={`/players/${id}`} prefetch={false}>
                          {namesOf(id)}
                        </Link>
                      ) : (
                        <span key={id}>{namesOf(id)}</span>
                      ),
                    )}
                {noteOn(row) && <small>{noteOn(row)}</small>}
              </div>
            </th>
            <td className={styles.points}>{points(row.points)}</td>
            {row.tieBreaks.map((value, index) => (
              <td key={index} className={styles.tieBreak}>
                {points(value)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Heading({ short, long }: { short: string; long: string }) {
  return (
    <th scope="col" title={long}>
      <span aria-hidden>{short}</span>
      <span className="visually-hidden">{long}</span>
    </th>
  );
}
