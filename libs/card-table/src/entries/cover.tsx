import type { Card } from '@turnstone/cards';
import { CardBack } from '../cards/card-back';
import { CardFace } from '../cards/card-face';
import { sheet } from '../cards/sheet';

/** A card on a picture of 320 × 180, by its middle. Without `card`, it lies face down. */
export interface LaidCard {
  card?: Card;
  x: number;
  y: number;
  tilt: number;
}

const corner = { x: -sheet.width / 2, y: -sheet.height / 2 };

/** A game's picture for the lobby, made of cards. */
export function CardCover({ cards }: { cards: LaidCard[] }) {
  return (
    <svg viewBox="0 0 320 180" aria-hidden>
      {cards.map(({ card, x, y, tilt }, index) => (
        <g key={index} transform={`translate(${x} ${y}) rotate(${tilt}) scale(0.38)`}>
          <rect {...sheet} {...corner} rx="16" transform="translate(0 6)" opacity="0.18" />
          <svg {...sheet} {...corner}>
            {card ? <CardFace card={card} /> : <CardBack />}
          </svg>
        </g>
      ))}
    </svg>
  );
}
