import { at, sameJson, type Assessment } from '@turnstone/engine';
import { legalPlays, type Action, type Play } from '../actions';
import type { State } from '../state';
import { searchPlays } from './checker-play';
import {
  NOT_WORTH_PLAYING_FOR,
  ofAccepting,
  ofDoubling,
  ofTaking,
  searchCube,
  type Gain,
} from './cube-action';
import { stakesOf } from './match-equity';

/** Not doubling counts as a decision only if doubling would lose less equity than this. */
const WORTH_A_THOUGHT = 0.16;
/** Less equity than this is within the network's own error. */
const NEGLIGIBLE = 0.0005;

const ALTERNATIVES = { roll: 'double', double: 'roll', take: 'drop', drop: 'take' } as const;

export function assess(state: State, played: Action): Assessment<Action> | undefined {
  switch (played.type) {
    case 'play':
      return assessPlay(state, played);
    case 'roll':
    case 'double':
    case 'take':
    case 'drop':
      return assessCube(state, played.type);
    case 'concede':
      return assessConcession(state, ofAccepting(state, played.win), () =>
        state.dice ? at(searchPlays(state), 0).play : { type: 'roll' },
      );
    case 'accept':
      if (state.offer?.type !== 'concession') return undefined;
      return assessConcession(state, -ofAccepting(state, state.offer.win), () => ({
        type: 'decline',
      }));
    default:
      return undefined;
  }
}

/** It counts as a decision only if it gave something away. */
function assessConcession(state: State, cost: number, better: () => Action) {
  const isSound = cost <= NOT_WORTH_PLAYING_FOR * stakesOf(state, state.turn).point;
  return isSound ? undefined : assessment(state, cost, better());
}

function assessPlay(state: State, played: Play): Assessment<Action> | undefined {
  if (legalPlays(state).length < 2) return undefined;
  const isPlayed = (play: Play) => sameJson(play, played);
  const plays = searchPlays(state, undefined, isPlayed);
  const [best, own] = [at(plays, 0), plays.find(({ play }) => isPlayed(play))];
  return own && assessment(state, best.worth - own.worth, best.play);
}

function assessCube(state: State, played: keyof typeof ALTERNATIVES) {
  const sign = played === 'double' || played === 'take' ? 1 : -1;
  const gain: Gain = (courses) => sign * (state.offer ? ofTaking : ofDoubling)(courses);
  const gained = gain(searchCube(state, gain));
  if (played === 'roll' && gained > WORTH_A_THOUGHT * stakesOf(state, state.turn).point) {
    return undefined;
  }
  return assessment(state, -gained, { type: ALTERNATIVES[played] });
}

function assessment(state: State, cost: number, better: Action): Assessment<Action> {
  const equity = cost / stakesOf(state, state.turn).point;
  return equity < NEGLIGIBLE ? { equity: 0, cost: 0 } : { equity, cost, better };
}
