import { CardCover, type LaidCard } from '@turnstone/card-table/cover';

const cards: LaidCard[] = [
  { x: 60, y: 108, tilt: -20 },
  { card: 'JC', x: 108, y: 86, tilt: -10 },
  { card: 'QH', x: 160, y: 74, tilt: 0 },
  { card: 'KS', x: 212, y: 86, tilt: 10 },
  { card: 'AD', x: 260, y: 108, tilt: 20 },
];

/** A run of cards, laid in an arch, for the lobby. */
export default function Cover() {
  return <CardCover cards={cards} />;
}
