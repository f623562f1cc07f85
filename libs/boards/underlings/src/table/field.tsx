import { at } from '@turnstone/engine';
import { COLORS, RING, sizeOf, type Place } from '@turnstone/underlings';
import { BagArt, elementColors, ElementIcon, TowerArt } from '../art';
import { spots } from '../play/spots';
import { Area } from './area';
import styles from './field.module.css';
import { Handlers, handlersAt } from './huddle';
import { Piece } from './piece';
import { useCounts, useScene } from './scene';
import { variables } from './variables';

const LONG = 9;
const SHORT = 4;

/** Where a ring space lies on the border of the grid. The last one is in the top left corner. */
function ringCell(index: number): { column: number; row: number; heading: number } {
  const half = LONG + SHORT - 2;
  const steps = (index + 1) % half;
  const cell =
    steps < LONG - 1
      ? { column: steps + 1, row: 1, heading: 0 }
      : { column: LONG, row: steps - LONG + 2, heading: 90 };
  if ((index + 1) % RING.length < half) return cell;
  return { column: LONG + 1 - cell.column, row: SHORT + 1 - cell.row, heading: cell.heading + 180 };
}

/** The ring, and inside it the tower and the bag: all that a Draw phase needs. */
export function Field() {
  const { view, words, names } = useScene();
  const { t } = words;
  const { bag } = useCounts();
  const withHandlers = (label: string, place: Place) => {
    const there = handlersAt(view, place).map(({ seat }) => at(names, seat));
    return there.length > 0
      ? `${label}, ${t('table.handlersOf', { names: words.and(there) })}`
      : label;
  };

  return (
    <Area label={t('table.field')} className={styles.field}>
      {RING.map((color, index) => {
        const place = { at: 'ring', index } as const;
        const label = t('table.ring', { number: index + 1, color: words.color(color) });
        return (
          <Piece
            key={index}
            spot={spots.ring(index)}
            label={withHandlers(label, place)}
            className={styles.stone}
            style={variables({ ...ringCell(index), tint: elementColors[color] })}
            data-occupied={handlersAt(view, place).length > 0 || undefined}
          >
            <ElementIcon color={color} className={styles.gem} />
            <Handlers place={place} className={styles.visitors} />
          </Piece>
        );
      })}
      <div className={styles.middle}>
        <Piece
          spot={spots.tower}
          label={withHandlers(t('table.tower'), { at: 'tower' })}
          className={styles.tower}
        >
          <TowerArt className={styles.landmark} />
          <ElementIcon color="white" className={styles.pearl} />
          <Handlers place={{ at: 'tower' }} className={styles.climbers} />
        </Piece>
        <div className={styles.store}>
          <Piece
            spot={spots.bag}
            label={t('table.bag', { count: sizeOf(view.bag) })}
            className={styles.bag}
          >
            <BagArt />
            <b key={sizeOf(bag)}>{sizeOf(bag)}</b>
          </Piece>
          {COLORS.map((color) => (
            <Piece
              key={color}
              spot={spots.supply(color)}
              label={t('table.inBag', { amount: words.amount(color, view.bag[color]) })}
              className={styles.supply}
            >
              <ElementIcon color={color} />
              <span key={bag[color]}>{bag[color]}</span>
            </Piece>
          ))}
        </div>
      </div>
    </Area>
  );
}
