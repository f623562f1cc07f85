import { CardCover, type LaidCard } from '@turnstone/card-table/cover';

const cards: LaidCard[] = [
  { card: '2H', x: 84, y: 104, tilt: -24 },
  { card: '10H', x: 114, y: 90, tilt: -13 },
  { card: 'KH', x: 236, y: 104, tilt: 24 },
  { card: 'AH', x: 206, y: 90, tilt: 13 },
  { card: 'QS', x: 160, y: 80, tilt: 0 },
];

/** The queen of spades among hearts, for the lobby. */
export default function Cover() {
  return <CardCover cards={cards} />;
}
