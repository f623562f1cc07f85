import type { ClubEvent, EventTable, TableSummary } from '@turnstone/contracts';
import { Crown } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useGameName } from '../../games';
import { useEntrantNames } from '../events';
import { standingsAt } from '../table-card';
import { useNames, useSideNames } from '../table-summary';
import { cardLayout } from './pages';
import styles from './tv.module.css';

interface Line {
  names: string;
  figure?: string | undefined;
  leads?: boolean | undefined;
}

/** `of` is the first page, whose layout all pages share. */
export function Cards(props: { of: Pick<TableSummary, 'sides'>[]; children: ReactNode }) {
  const { columns, zoom } = cardLayout(props.of);
  const gridTemplateColumns = `repeat(${columns}, minmax(0, 1fr))`;
  return (
    <ul className={styles.cards} style={{ gridTemplateColumns, fontSize: `${zoom}em` }}>
      {props.children}
    </ul>
  );
}

export function GameCard({ table }: { table: TableSummary }) {
  const game = useGameName(table.game);
  const sideNames = useSideNames(table.sides, useNames(table.seats));
  return <Card title={table.name ?? game} {...useScores(sideNames, table)} />;
}

interface PairingProps {
  event: ClubEvent;
  table: EventTable;
  number: number;
  /** Its game, while that runs. */
  game: TableSummary | undefined;
}

/** A table of an event, with its game's scores, and in the end with the points that it gave. */
export function PairingCard({ event, table, number, game }: PairingProps) {
  const t = useTranslations('tv');
  const format = useFormatter();
  const namesOf = useEntrantNames(event);
  const { seats, sides, result } = table;
  const sideNames = sides.map((side) => namesOf(...side.map((seat) => seats[seat] ?? null)));
  const scores = useScores(sideNames, game);
  const title = t('table', { number });
  if (!result) return <Card title={title} {...scores} />;

  const lines = sides.map((side, index) => {
    const points = Math.max(...side.map((seat) => result.points[seat] ?? 0));
    return {
      names: sideNames[index] ?? '',
      figure: `+${format.number(points, { maximumFractionDigits: 2 })}`,
      leads: points === 1,
    };
  });
  return (
    <Card title={title} note={t(result.correction ? 'corrected' : 'over')} lines={lines} isOver />
  );
}

function useScores(sideNames: string[], table: TableSummary | undefined) {
  const t = useTranslations('tv');
  const format = useFormatter();
  const standings = table ? standingsAt(table) : [];
  const { stage, unit } = table?.progress?.summary ?? {};
  const lines = sideNames.map((names, side): Line => {
    const { score = null, leads } = standings[side] ?? {};
    return { names, figure: score === null ? undefined : format.number(score), leads };
  });
  const along = stage && t('along', { round: stage.round, of: stage.of ?? 0 });
  return { lines, note: along ?? (unit === 'cards' ? t('cardsLeft') : '') };
}

function Card(props: { title: string; note: string; lines: Line[]; isOver?: boolean }) {
  return (
    <li data-over={props.isOver}>
      <div className={styles.cardHead}>
        <h3 dir="auto">{props.title}</h3>
        <span>{props.note}</span>
      </div>
      {props.lines.map(({ names, figure, leads }, side) => (
        <p key={side}>
          <span>{names}</span>
          {leads && <Crown aria-hidden />}
          <b>{figure}</b>
        </p>
      ))}
    </li>
  );
}
