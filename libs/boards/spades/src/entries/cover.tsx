import { CardCover, type LaidCard } from '@turnstone/card-table/cover';

const cards: LaidCard[] = [
  { x: 70, y: 100, tilt: -18 },
  { card: 'JS', x: 112, y: 88, tilt: -10 },
  { card: 'QS', x: 150, y: 82, tilt: -2 },
  { card: 'KS', x: 188, y: 85, tilt: 6 },
  { card: 'AS', x: 238, y: 96, tilt: 16 },
];

/** The top trumps, for the lobby. */
export default function Cover() {
  return <CardCover cards={cards} />;
}
