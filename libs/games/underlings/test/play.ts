import { eventsFor, nextStep, seededRandom } from '@turnstone/engine';
import type { Announcement, Proposal, Random, Seat, Viewer } from '@turnstone/engine';
import { dragonOf, underlings } from '../src';
import type { Action, Color, DragonId, Event, EventOf, Phase, Place, State } from '../src';
import { advance } from '../src/flow';
import {
  READY,
  almostComplete,
  cardsInPlay,
  elementsInPlay,
  incubating,
  listOf,
  stateOf,
  type Situation,
} from './situation';

/** More than a whole game takes. Jest can't interrupt a test that never returns. */
const MOST_ACTIONS = 2000;

/**
 * A game under test, played through the engine as a table would. It is saved and reloaded at every
 * step, and no step may make or lose an element or a card.
 */
export class Play {
  /** Whether the last step showed anybody something hidden. */
  revealed = false;
  private played = 0;
  private readonly announcements: Announcement<Event>[] = [];
  private readonly random: Random;
  private readonly inventory: string[];

  constructor(
    public state: State,
    seed = 1,
  ) {
    this.random = seededRandom(seed);
    this.inventory = inventoryOf(state);
    advance(state, {
      random: this.random,
      emit: (event, audience) => this.announcements.push({ event, audience }),
      reveal: () => (this.revealed = true),
    });
    expect(inventoryOf(state)).toEqual(this.inventory);
  }

  /** Plays each action for whoever is to act. */
  act(...actions: Action[]): this {
    for (const action of actions) {
      if (++this.played > MOST_ACTIONS) throw new Error('The game is going nowhere');
      expect(this.refusal(action)).toBeUndefined();
      const step = nextStep(underlings, this.state, this.seat, action, this.random);
      if ('refusal' in step) throw new Error(step.refusal.message);
      this.state = JSON.parse(JSON.stringify(step.state));
      this.revealed = step.revealed;
      this.announcements.push(...step.announcements);
      expect(inventoryOf(this.state)).toEqual(this.inventory);
    }
    return this;
  }

  /** Lets everybody stay, pass and draw at random until a phase of a round has begun. */
  idleUntil(round: number, phase: Phase): this {
    const phases = ['draw', 'move', 'place', 'hatch', 'final-hatching'];
    const time = (round: number, phase: Phase) => round * phases.length + phases.indexOf(phase);
    while (this.decision && time(this.state.round, this.state.phase) < time(round, phase)) {
      const idle = this.actions.find(({ type }) => ['stay', 'pass', 'draw-random'].includes(type));
      this.act(idle ?? this.actions[0]);
    }
    return this;
  }

  get seat(): Seat {
    return underlings.toAct(this.state)[0];
  }

  get decision() {
    return this.view().decision;
  }

  get actions(): Action[] {
    return underlings.actions(this.state, this.seat);
  }

  get outcome() {
    return underlings.outcome(this.state);
  }

  /** Top card first. */
  get deck(): DragonId[] {
    return this.state.deck.toReversed();
  }

  /** The dragons that have hatched wild, in order. */
  get hatchedWild(): DragonId[] {
    return this.events('hatched-wild').map(({ dragon }) => dragon);
  }

  /** The dragons that have hatched for a player, in order. */
  get hatched(): DragonId[] {
    return this.events('hatched').map(({ dragon }) => dragon);
  }

  get fizzled(): DragonId[] {
    return this.events('effect-fizzled').map(({ dragon }) => dragon);
  }

  refusal(proposal: Proposal | Action) {
    return underlings.refusal(this.state, this.seat, proposal as Proposal);
  }

  view(viewer: Viewer = 'spectator') {
    return underlings.view(this.state, viewer);
  }

  log(viewer: Viewer = 'spectator'): Event[] {
    return eventsFor(this.announcements, viewer);
  }

  events<Type extends Event['type']>(type: Type, viewer?: Viewer): EventOf<Type>[] {
    return this.log(viewer).filter((event): event is EventOf<Type> => event.type === type);
  }

  player(seat: Seat) {
    return this.view().players[seat];
  }

  /** In the order of `COLORS`. */
  stored(seat: Seat): Color[] {
    return listOf(this.player(seat).elements);
  }

  places(seat: Seat): Place[] {
    return this.player(seat).handlers.map(({ place }) => place);
  }

  /** The colours that lie on each space of an egg. */
  contents(slot: number): Color[][] {
    const card = this.view().ground[slot];
    if (card.kind !== 'egg') throw new Error(`Slot ${slot} holds no egg`);
    return card.spaces.map(({ elements }) => elements.map(({ color }) => color));
  }
}

/** Plays one phase and then stops, so that nothing later blurs what it did. */
export function during(phase: Phase, situation: Situation): Play {
  const state = stateOf(situation, phase);
  state.agenda = [
    { kind: 'end-game', ending: 'last-round' },
    { kind: 'start-phase', phase },
  ];
  return new Play(state, situation.seed);
}

/** Plays on from the start of a phase, to the end of the game if need be. */
export function from(phase: Phase, situation: Situation): Play {
  const phases: Phase[] = ['hatch', 'place', 'move', 'draw'];
  const state = stateOf(situation, phase);
  state.agenda = [{ kind: 'end-round' }];
  for (const later of phases.slice(0, phases.indexOf(phase) + 1)) {
    state.agenda.push({ kind: 'start-phase', phase: later });
  }
  return new Play(state, situation.seed);
}

/** Seat 0 hatches a dragon, with a handler besides those named. Catching up is behind it. */
export function hatchAtHome(dragon: DragonId, situation: Situation = {}, start = during): Play {
  const [owner = {}, ...rivals] = situation.players ?? [];
  const handlers = [incubating(dragon), ...(owner.handlers ?? [READY])];
  const players = [{ catchUps: 2, ...owner, handlers }, ...rivals];
  return start('hatch', { ...situation, players });
}

/** Seat 0 is about to complete an unclaimed egg, and this is the action that does it. */
export function aboutToHatchWild(
  dragon: DragonId,
  slot: number,
  situation: Situation = {},
  start = during,
): [Play, Action] {
  const [placer = {}, ...rivals] = situation.players ?? [];
  const color = dragonOf(dragon).spaces[0];
  const game = start('place', {
    ...situation,
    players: [{ ...placer, elements: [color, ...(placer.elements ?? [])] }, ...rivals],
    ground: { ...situation.ground, [slot]: almostComplete(dragon) },
  });
  return [game, place(slot, 0, color)];
}

export function hatchWild(...setting: Parameters<typeof aboutToHatchWild>): Play {
  const [game, action] = aboutToHatchWild(...setting);
  return game.act(action);
}

export const PASS: Action = { type: 'pass' };
export const STOP: Action = { type: 'stop' };
export const DRAW_RANDOM: Action = { type: 'draw-random' };
export const ENTER_TOWER: Action = { type: 'enter-tower' };
export const take = (color: Color): Action => ({ type: 'take', color });
export const claim = (slot: number): Action => ({ type: 'claim', slot });
export const enterRing = (index: number): Action => ({ type: 'enter-ring', index });
export const stay = (where: Place): Action => ({ type: 'stay', ...where });
export const rest = (where: Place): Action => ({ type: 'rest', ...where });
export const chooseEgg = (slot: number): Action => ({ type: 'choose-egg', slot });
export const chooseHandler = (where: Place): Action => ({ type: 'choose-handler', ...where });
export const chooseRival = (seat: Seat): Action => ({ type: 'choose-rival', seat });
export const chooseDragon = (dragon: DragonId): Action => ({ type: 'choose-dragon', dragon });

export function place(slot: number, space: number, color: Color, as?: Color): Action {
  return { type: 'place', slot, space, color, ...(as && { as }) };
}

export function remove(slot: number, space: number, color: Color): Action {
  return { type: 'remove', slot, space, color };
}

/** Every element and card, wherever it is. */
export function inventoryOf(state: State): string[] {
  const elements = [...listOf(state.bag), ...elementsInPlay(state)];
  return [...elements, ...cardsInPlay(state), ...state.deck, ...state.leftOut].sort();
}
