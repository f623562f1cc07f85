import {
  at,
  pick,
  range,
  seededRandom,
  silentTable,
  withDefaults,
  type Game,
} from '@turnstone/engine';
import { underlings } from '@turnstone/underlings';
import { upAndDown } from '@turnstone/up-and-down';
import { setImmediate } from 'node:timers/promises';
import { cpuMilliseconds } from '../cpu-time';
import { startProgress } from '../progress';
import type { Measurement } from './measurement';
import { median } from '../statistics';
import { loadPeerRules, type PeerRules } from './peer-rules';

const WARM_UP_ROUNDS = 3;
const ROUNDS = 15;
const SLICE_SECONDS = 0.4;
/**
 * Asking for the CPU time is a system call, so doing it for every game would slow the fastest
 * contender.
 */
const MOVES_BETWEEN_LOOKS = 1000;

/** Deals a game, plays it to its end at random, and says how many moves that took. */
type Playout = () => number;

/** Moves per second of CPU. */
type Round = Record<'peer' | 'upAndDown' | 'underlings', number>;

/** Random playouts. Only Up and Down is written for boardgame.io too, so only it has a ratio. */
export const rules: Measurement = {
  name: 'rules',
  headings: ['Turnstone', 'boardgame.io'],
  async take() {
    const rounds = await race(await loadPeerRules());
    const rateOf = (contender: keyof Round) => median(rounds.map((round) => round[contender]));
    const unit = 'moves/s';
    return [
      {
        name: 'upAndDownRules',
        what: 'Up and Down',
        measured: rateOf('upAndDown'),
        yardstick: rateOf('peer'),
        ratio: median(rounds.map((round) => round.upAndDown / round.peer)),
        target: 100,
        unit,
      },
      {
        name: 'underlingsRules',
        what: 'Underlings for four',
        measured: rateOf('underlings'),
        unit,
      },
    ];
  },
};

/** The contenders take short turns, so that other load on the machine affects them equally. */
async function race(peerRules: PeerRules): Promise<Round[]> {
  const peer = peerPlayout(peerRules);
  const [cards, dragons] = [ourPlayout(upAndDown, 2), ourPlayout(underlings, 4)];
  const progress = startProgress(WARM_UP_ROUNDS + ROUNDS, 'rounds');
  const rounds: Round[] = [];
  for (const round of range(WARM_UP_ROUNDS + ROUNDS)) {
    rounds.push({ peer: speedOf(peer), upAndDown: speedOf(cards), underlings: speedOf(dragons) });
    progress.update(round + 1);
    await setImmediate();
  }
  progress.stop();
  return rounds.slice(WARM_UP_ROUNDS);
}

function speedOf(playout: Playout): number {
  const before = cpuMilliseconds();
  let [moves, seconds] = [0, 0];
  while (seconds < SLICE_SECONDS) {
    const nextLook = moves + MOVES_BETWEEN_LOOKS;
    while (moves < nextLook) moves += playout();
    seconds = (cpuMilliseconds() - before) / 1000;
  }
  return moves / seconds;
}

function ourPlayout(game: Game, players: number): Playout {
  const random = seededRandom(1);
  const table = silentTable(random);
  const options = withDefaults(game);
  return () => {
    const state = game.setup(players, table, options);
    let moves = 0;
    for (let toAct = game.toAct(state); toAct.length > 0; toAct = game.toAct(state), moves++) {
      const seat = at(toAct, 0);
      game.apply(state, seat, pick(game.actions(state, seat), random), table);
    }
    if (!game.outcome(state)) throw new Error(`${game.id} stopped with no outcome`);
    return moves;
  };
}

function peerPlayout(peer: PeerRules): Playout {
  const random = seededRandom(1);
  return () => {
    let match = peer.start(random.below(2 ** 31));
    let moves = 0;
    for (; !match.ctx.gameover; moves++)
      match = peer.after(match, pick(peer.movesOf(match), random));
    return moves;
  };
}
