import type { ScoreRow } from '@turnstone/cards';
import { at, type Seat, type Sides } from '@turnstone/engine';
import { Emblem } from '@turnstone/ui';
import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import styles from './scores.module.css';

/** How a game's score sheet reads. */
export interface Scoring<Row extends ScoreRow> {
  /** In the order of a row's `points`. Where there are no partners, each seat is a side. */
  sides: Sides;
  /** A sentence that says when the game ends, and who wins. */
  goal: string;
  /** A few words on where a side's points in a deal came from. */
  detail: (row: Row, side: number) => string;
  /** What of that the score sheet has room for. */
  footnote: (row: Row, side: number) => string;
}

interface Props<Row extends ScoreRow> {
  names: string[];
  scoring: Scoring<Row>;
}

type SheetProps<Row extends ScoreRow> = Props<Row> & { sheet: readonly Row[] };

/** For the end of a game: its last deal and the totals, with the whole sheet folded away. */
export function Scores<Row extends ScoreRow>({ sheet, ...props }: SheetProps<Row>) {
  const t = useTranslations('tricks.scores');
  const row = sheet.at(-1);
  return (
    <div className={styles.ending}>
      {row && <DealScores row={row} {...props} />}
      <p>{props.scoring.goal}</p>
      {sheet.length > 1 && (
        <details>
          <summary>{t('sheet')}</summary>
          <ScoreSheet sheet={sheet} {...props} />
        </details>
      )}
    </div>
  );
}

/** One deal, with a line for each side. */
export function DealScores<Row extends ScoreRow>({
  row,
  names,
  scoring,
}: Props<Row> & { row: Row }) {
  const t = useTranslations('tricks.scores');
  const signed = useSigned();
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="col">{t('who', { count: at(scoring.sides, 0).length })}</th>
          <th scope="col">{t('dealNumber', { deal: row.deal })}</th>
          <th scope="col">{t('total')}</th>
        </tr>
      </thead>
      <tbody>
        {scoring.sides.map((seats, side) => (
          <tr key={side}>
            <th scope="row">
              <Players seats={seats} names={names} />
              <small>{scoring.detail(row, side)}</small>
            </th>
            <td>{signed(at(row.points, side))}</td>
            <td className={styles.total}>{at(row.totals, side)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Every deal so far, with a column for each side. */
export function ScoreSheet<Row extends ScoreRow>({ sheet, names, scoring }: SheetProps<Row>) {
  const t = useTranslations('tricks.scores');
  const signed = useSigned();
  return (
    <table className={clsx(styles.table, styles.sheet)}>
      <thead>
        <tr>
          <th scope="col">{t('deal')}</th>
          {scoring.sides.map((seats, side) => (
            <th key={side} scope="col">
              <Players seats={seats} names={names} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sheet.map((row) => (
          <tr key={row.deal}>
            <th scope="row">{row.deal}</th>
            {row.points.map((points, side) => (
              <td key={side}>
                {signed(points)}
                <small>{scoring.footnote(row, side)}</small>
              </td>
            ))}
          </tr>
        ))}
        <tr>
          <th scope="row">{t('total')}</th>
          {scoring.sides.map((_, side) => (
            <td key={side} className={styles.total}>
              {sheet.at(-1)?.totals[side] ?? 0}
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

function useSigned() {
  const format = useFormatter();
  return (points: number) => format.number(points, { signDisplay: 'exceptZero' });
}

function Players({ seats, names }: { seats: Seat[]; names: string[] }) {
  return seats.map((seat) => (
    <span key={seat} className={styles.player}>
      <Emblem seat={seat} size="1.2em" />
      <bdi>{at(names, seat)}</bdi>{' '}
    </span>
  ));
}
