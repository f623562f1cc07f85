import type { EventTable } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { Section } from '../../components';
import styles from './charts.module.css';
import { useEventContext } from './event-context';
import { pathOf } from './places';
import { standingRows } from './standing-rows';
import { usePoints } from './use-points';
import { useShortened } from './use-shortened';

const MOST_SHOWN = 24;

/** Who scored what against whom, in a round robin. */
export function CrossTable() {
  const t = useTranslations('events');
  const { event, own, namesOf } = useEventContext();
  const points = usePoints();
  const all = standingRows(event);
  const isOwn = ({ playerIds }: (typeof all)[number]) => playerIds.includes(own?.playerId ?? '');
  const { shown: rows, more } = useShortened(all, MOST_SHOWN, isOwn);
  const meetings = meetingsOf(event.rounds.flatMap(({ tables }) => tables));

  return (
    <Section title={t('crossTable.title')} help={t('crossTable.help')}>
      <div className={styles.scroller} role="group" aria-label={t('crossTable.title')} tabIndex={0}>
        <table className={styles.cross}>
          <thead>
            <tr>
              <th scope="col">{t('standings.player')}</th>
              {rows.map(({ playerIds }, index) => (
                <th key={playerIds[0]} scope="col" title={namesOf(...playerIds)}>
                  <span aria-hidden>{index + 1}</span>
                  <span className="visually-hidden">{namesOf(...playerIds)}</span>
                </th>
              ))}
              <th scope="col">{t('standings.pointsShort')}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={row.playerIds[0]} aria-current={isOwn(row) || undefined}>
                <th scope="row">
                  <small aria-hidden>{index + 1}</small> {namesOf(...row.playerIds)}
                </th>
                {rows.map((rival) => (
                  <td key={rival.playerIds[0]} data-self={rival === row || undefined}>
                    {meetings.get(`${row.playerIds[0]} ${rival.playerIds[0]}`)?.map((meeting) => (
                      <Score key={meeting.table.id} {...meeting} />
                    ))}
                  </td>
                ))}
                <td>
                  <b>{points(row.points)}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </Section>
  );
}

interface Meeting {
  table: EventTable;
  seat: number;
}

/** By a player's id and a rival's, with a space between. */
function meetingsOf(tables: EventTable[]): Map<string, Meeting[]> {
  const meetings = new Map<string, Meeting[]>();
  for (const table of tables) {
    const seats = table.sides.flat();
    for (const side of table.sides) {
      const rivals = seats.filter((seat) => !side.includes(seat));
      for (const seat of side) {
        for (const rival of rivals) {
          const key = `${table.seats[seat]} ${table.seats[rival]}`;
          meetings.set(key, [...(meetings.get(key) ?? []), { table, seat }]);
        }
      }
    }
  }
  return meetings;
}

function Score({ table, seat }: Meeting) {
  const t = useTranslations('events.table');
  const points = usePoints();
  const scored = table.result?.points[seat];
  return (
    <Link href={pathOf(table)} data-points={scored} prefetch={false}>
      {scored === undefined ? (
        <span className={styles.live} role="img" aria-label={t('watch')} />
      ) : (
        points(scored)
      )}
      {table.result?.correction && '*'}
    </Link>
  );
}
