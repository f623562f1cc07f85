import type { Card, TrickView } from '@turnstone/cards';
import { at, range, type Seat, type Sides } from '@turnstone/engine';
import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { FittedFace } from '../cards/fitted-face';
import { Hand, HiddenHand, OpenHand, type HeldCard } from '../hand/hand';
import { Plate, type Figure } from './plate';
import { edgeOf, SEATS } from './seating';
import styles from './trick-table.module.css';

interface Props {
  view: TrickView;
  seatViews?: TrickView[] | undefined;
  names: string[];
  over: boolean;
  sides: Sides;
  figuresOf: (seat: Seat) => Figure[];
  held: (card: Card) => HeldCard;
}

const faces = { Face: FittedFace, isBySuit: true };

/** Each player's plate and hand, round the table. */
export function Seats({ view, seatViews, names, over, sides, figuresOf, held }: Props) {
  const t = useTranslations('tricks.seat');
  const near = view.seat ?? 0;

  function handOf(seat: Seat) {
    const open = seatViews?.[seat]?.hand;
    const far = open ? styles.openHand : styles.backs;
    const hand = { longestRow: 7, className: seat === near ? styles.nearHand : far };
    if (seat === view.seat) {
      return <Hand seat={seat} cards={view.hand} held={held} {...faces} {...hand} />;
    }
    if (open) return <OpenHand name={at(names, seat)} cards={open} {...faces} {...hand} />;
    return <HiddenHand seat={seat} count={at(view.handSizes, seat)} {...hand} />;
  }

  function seatAt(seat: Seat) {
    const edge = edgeOf(seat, view.seat);
    const side = sides.findIndex((seats) => seats.includes(seat));
    const partner = at(sides, side).find((other) => other !== seat);
    const name = at(names, seat);
    const partnered = { text: t('partner'), label: t('yourPartner') };
    return (
      <div
        key={seat}
        role="group"
        aria-label={partner === undefined ? name : t('with', { name, partner: at(names, partner) })}
        className={clsx(styles.seat, styles[edge])}
      >
        <Plate
          seat={seat}
          name={name}
          side={partner === undefined ? undefined : side}
          isToAct={!over && view.toAct.includes(seat)}
          isUpright={!seatViews && (edge === 'left' || edge === 'right')}
          figures={[...figuresOf(seat), ...(partner === view.seat ? [partnered] : [])]}
        />
        {seat !== near && handOf(seat)}
      </div>
    );
  }

  return (
    <>
      {range(SEATS).map(seatAt)}
      {handOf(near)}
    </>
  );
}
