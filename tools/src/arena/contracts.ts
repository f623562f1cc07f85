import { range } from '@turnstone/engine';
import { spades, type State } from '@turnstone/spades';
import { simulateGame } from '@turnstone/testkit';
import { mean } from '../statistics';

// Prints how bids turn out in Spades, in games to 300 that are played by the rule of thumb.

const GAMES = 2000;
const FIRST_SEED = 100_000;

const seats = range(spades.players.min).map(() => 'purposeful' as const);
const rows = range(GAMES).flatMap((index) => {
  const played = simulateGame(spades, { seed: FIRST_SEED + index, seats }, () => undefined);
  if ('failure' in played) throw new Error(played.failure);
  return (played.state as State).sheet;
});
const scores = rows.flatMap(({ sides }) => sides);
const contracts = scores.filter(({ contract }) => contract > 0);
const nils = rows.flatMap(({ bids, tricksWon }) => tricksWon.filter((_, seat) => bids[seat] === 0));

console.table({
  deals: rows.length,
  'share of contracts made': mean(
    contracts.map(({ contractPoints }) => Number(contractPoints > 0)),
  ),
  'tricks in a contract': mean(contracts.map(({ contract }) => contract)),
  'bags a side and deal': mean(scores.map(({ bags }) => bags)),
  'nils a deal': nils.length / rows.length,
  'share of nils made': mean(nils.map((tricks) => Number(tricks === 0))),
});
