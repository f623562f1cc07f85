import { at, type Seat } from '@turnstone/engine';
import type { View } from '@turnstone/up-and-down';
import { clsx } from 'clsx';
import { OthersHand, OwnHand } from './hand';
import { Nameplate } from './nameplate';
import styles from './side.module.css';
import { OwnStack, Stack } from './stack';
import type { Turn } from './use-turn';

interface Props {
  view: View;
  seatViews: View[] | undefined;
  seat: Seat;
  names: string[];
  over: boolean;
  edge: 'near' | 'far';
  turn: Turn;
}

/** One player's name, hand and stack. */
export function Side({ view, seatViews, seat, names, over, edge, turn }: Props) {
  const name = at(names, seat);
  const { stackCount } = at(view.players, seat);
  const openHand = seatViews?.[seat]?.hand;
  return (
    <div
      role="group"
      aria-label={name}
      className={clsx(styles.side, styles[edge], openHand && styles.open)}
    >
      <Nameplate view={view} seat={seat} name={name} over={over} />
      {seat === view.seat ? (
        <>
          <OwnHand view={view} seat={seat} turn={turn} />
          <OwnStack seat={seat} count={stackCount} turn={turn} />
        </>
      ) : (
        <>
          <OthersHand view={view} seat={seat} name={name} edge={edge} open={openHand} />
          <Stack seat={seat} count={stackCount} />
        </>
      )}
    </div>
  );
}
