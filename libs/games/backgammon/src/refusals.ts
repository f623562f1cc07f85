import {
  illegalArgument,
  illegalState,
  sameJson,
  unknownAction,
  type Proposal,
  type Refusal,
  type Seat,
} from '@turnstone/engine';
import { concessions, legalPlays } from './actions';
import { whyNoDouble, type NoDouble } from './cube';
import { phaseOf, type Phase, type State } from './state';

const awaited = {
  roll: illegalState('must-roll', 'roll or double first'),
  play: illegalState('must-play', 'the dice are thrown: play them'),
  double: illegalState('must-answer-double', 'take or drop the double first'),
  concession: illegalState('must-answer-concession', 'accept or decline the concession first'),
  over: illegalState('game-over', 'the match is over'),
} satisfies Record<Phase, Refusal>;

const noDouble: Record<NoDouble, string> = {
  'no-cube': 'this match is played without the cube',
  'crawford-game': 'nobody doubles in the Crawford game',
  'not-your-cube': 'your opponent owns the cube',
  'dead-cube': 'the cube is already high enough to win you the match',
};

const illegalPlay = illegalArgument(
  'illegal-play',
  'that is not one of the listed plays: send one of your actions as it is, with its steps in order',
);
const noSuchConcession = illegalArgument(
  'no-such-concession',
  '"win" is 1 for a single game, 2 for a gammon or 3 for a backgammon',
);
const alreadyDeclined = illegalArgument(
  'concession-declined',
  'as much was declined in this turn: offer more, or play on',
);

export function refusal(state: State, seat: Seat, proposal: Proposal): Refusal | undefined {
  const phase = phaseOf(state);
  const onlyIn = (due: Phase) => (phase === due ? undefined : awaited[phase]);
  switch (proposal.type) {
    case 'roll':
      return onlyIn('roll');
    case 'double': {
      const code = whyNoDouble(state, seat);
      return code ? illegalState(code, noDouble[code]) : onlyIn('roll');
    }
    case 'play':
      return onlyIn('play') ?? whyNotPlay(state, proposal.steps);
    case 'take':
    case 'drop':
      return onlyIn('double');
    case 'accept':
    case 'decline':
      return onlyIn('concession');
    case 'concede':
      return state.offer ? awaited[phase] : whyNotConcede(state, proposal.win);
    default:
      return unknownAction;
  }
}

function whyNotPlay(state: State, steps: unknown): Refusal | undefined {
  return legalPlays(state).some((play) => sameJson(play.steps, steps)) ? undefined : illegalPlay;
}

function whyNotConcede(state: State, win: unknown): Refusal | undefined {
  if (win !== 1 && win !== 2 && win !== 3) return noSuchConcession;
  return concessions(state).includes(win) ? undefined : alreadyDeclined;
}
