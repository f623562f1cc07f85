import {
  eventsFor,
  nextStep,
  seededRandom,
  type Proposal,
  type Refusal,
  type Viewer,
} from '@turnstone/engine';
import { deck, upAndDown, type Card, type State } from '../src';

/** Cards are written with spaces between them, and a stack's top card last. */
interface Position {
  hands?: [string, string];
  stacks?: [string, string];
  piles?: [string, string];
  turn?: number;
  passes?: number;
  idleTurns?: number;
}

export const cards = (list: string) => list.split(' ').filter(Boolean) as Card[];

/** The first `count` of ten cards that fit neither 9♥ nor 9♣, the piles unless others are given. */
export const misfits = (count: number) =>
  cards('AS 2S 3S 4S 5S AD 2D 3D 4D 5D').slice(0, count).join(' ');

/** A game in the given position. The cards that it doesn't name lie buried in the first pile. */
export function given({
  hands = ['KS', 'KD'],
  stacks = ['', ''],
  piles = ['9H', '9C'],
  ...counters
}: Position) {
  const named = cards([...hands, ...stacks, ...piles].join(' '));
  if (new Set(named).size < named.length) throw new Error('A card is named twice');
  const buried = deck.filter((card) => !named.includes(card));
  return playing({
    players: [
      { hand: cards(hands[0]), stack: cards(stacks[0]) },
      { hand: cards(hands[1]), stack: cards(stacks[1]) },
    ],
    piles: [[...buried, ...cards(piles[0])], cards(piles[1])],
    turn: 0,
    passes: 0,
    idleTurns: 0,
    ending: null,
    ...counters,
  });
}

function playing(state: State) {
  const attempt = (proposal: Proposal, seat = state.turn, seed = 1) =>
    nextStep(upAndDown, state, seat, proposal, seededRandom(seed));
  return {
    state,
    view: (viewer: Viewer) => upAndDown.view(state, viewer),
    actions: (seat = state.turn) => upAndDown.actions(state, seat),
    refusal(proposal: Proposal, seat?: number): Refusal | undefined {
      const step = attempt(proposal, seat);
      return 'refusal' in step ? step.refusal : undefined;
    },
    after(proposal: Proposal, seed?: number) {
      const step = attempt(proposal, state.turn, seed);
      if ('refusal' in step) throw new Error(step.refusal.message);
      return {
        ...playing(step.state),
        revealed: step.revealed,
        heardBy: (viewer: Viewer) => eventsFor(step.announcements, viewer),
      };
    },
  };
}

export const play = (card: unknown, pile: unknown = 0) => ({ type: 'play', card, pile });
export const draw = { type: 'draw' };
export const mix = { type: 'mix' };
export const pass = { type: 'pass' };
