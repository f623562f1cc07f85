import type { View } from '@turnstone/backgammon';

export function Scores({ view }: { view: View }) {
  return <p>{view.score.join(' – ')}</p>;
}
