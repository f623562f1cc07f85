import { COLORS, DRAGONS, dragonOf } from '../src';
import type { Color, DragonId, Egg, Family } from '../src';
import {
  chooseDragon,
  chooseEgg,
  chooseHandler,
  claim,
  enterRing,
  from,
  hatchAtHome,
  hatchWild,
  place,
  take,
} from './play';
import { BREAK, READY, colors, completeEgg, egg, onEgg, onRing } from './situation';

/** Hatches a dragon where its effect has something to act on, and checks what comes of it. */
export type Check = (dragon: DragonId) => void;

const inOrder = (letters: string) => COLORS.filter((color) => colors(letters).includes(color));

/** Unfinished eggs, other than `dragon`'s, that hold `count` elements of one colour and no more. */
function eggsHolding(count: number, color: Color, dragon: DragonId): Egg[] {
  const takes = (space: Color) => space === color || (space === 'black' && color !== 'white');
  return DRAGONS.filter(({ id, spaces }) => id !== dragon && spaces.length > count)
    .filter(({ spaces }) => spaces.filter(takes).length >= count)
    .map(({ id, spaces }) => {
      const filled = [...spaces.keys()].filter((index) => takes(spaces[index])).slice(0, count);
      return egg(id, ...spaces.map((_, index) => (filled.includes(index) ? [color] : [])));
    });
}

// Domestic effects.

export const gains =
  (count: number): Check =>
  (dragon) => {
    expect(hatchAtHome(dragon, { seats: 4 }).places(0)).toHaveLength(2 + count);
  };

export const picks =
  (letters: string): Check =>
  (dragon) => {
    const game = hatchAtHome(dragon);
    const [color] = colors(letters);
    expect(new Set(game.actions)).toEqual(new Set(colors(letters).map(take)));
    expect(game.act(take(color)).stored(0)).toEqual([color]);
  };

export const collects =
  (letters: string): Check =>
  (dragon) => {
    expect(hatchAtHome(dragon).stored(0)).toEqual(inOrder(letters));
  };

export const draws =
  (letters: string): Check =>
  (dragon) => {
    const drawn = COLORS.flatMap((color) => hatchAtHome(dragon, { bag: [color, color] }).stored(0));
    expect(drawn).toEqual(inOrder(letters));
  };

export const earns =
  (letters: string): Check =>
  (dragon) => {
    const paid = COLORS.flatMap((color) =>
      hatchAtHome(dragon, { bag: [color, color], leader: 1 }, from)
        .events('element-drawn')
        .filter(({ source }) => source.at === 'dragon'),
    );
    expect(paid).toMatchObject(inOrder(letters).map((color) => ({ seat: 0, color })));
  };

const removes =
  (keeps: boolean) =>
  (count: number, letters: string): Check =>
  (dragon) => {
    for (const color of COLORS) {
      const [target] = eggsHolding(color === 'white' ? 2 : 4, color, dragon);
      const game = hatchAtHome(dragon, { ground: { 0: target }, bag: [] });
      while (game.decision) game.act(game.actions[0]);

      const removed = colors(letters).includes(color) ? count : 0;
      expect(game.stored(0)).toHaveLength(keeps ? removed : 0);
      expect(game.view().bag[color]).toBe(keeps ? 0 : removed);
    }
  };
export const takesOff = removes(true);
export const knocksOff = removes(false);

export const adopts: Check = (dragon) => {
  const game = hatchAtHome(dragon, { ground: { 0: 'aeon-whelp', 1: 'void-drake' } });
  expect(game.player(0).dragons).toEqual([dragon, 'void-drake']);
};

export const releases: Check = (dragon) => {
  const game = hatchAtHome(dragon, { ground: { 0: 'void-drake' } }).act(chooseEgg(0));
  expect(game.hatchedWild).toEqual(['void-drake']);
};

export const seizes: Check = (dragon) => {
  const players = [{}, { handlers: [onEgg(0)] }];
  const game = hatchAtHome(dragon, { players, ground: { 0: 'void-drake' } });
  expect([game.places(0)[0], game.places(1)[0]]).toEqual([onEgg(0), BREAK]);
};

export const robs: Check = (dragon) => {
  const game = hatchAtHome(dragon, { players: [{}, { elements: colors('rk') }] });
  expect([game.stored(0), game.stored(1)]).toEqual([colors('rk'), []]);
};

export const kidnaps: Check = (dragon) => {
  const dragons = ['opalescent-drake', 'nature-wyvern', 'sky-whelp'];
  const game = hatchAtHome(dragon, { players: [{}, { dragons }] });
  expect(game.player(0).dragons).toEqual([dragon, 'nature-wyvern']);
};

export const foresees: Check = (dragon) => {
  const wyrms = ['sky-wyrm', 'void-wyrm', 'aeon-wyrm', 'blood-wyrm', 'water-wyrm', 'steam-wyrm'];
  const deck = ['tyche', 'tiamat', 'whyte', 'xandus'];
  const game = hatchAtHome(dragon, { ground: wyrms, deck });
  game.act(chooseDragon('whyte'), chooseDragon('tiamat'));
  expect(game.deck).toEqual(['whyte', 'tiamat', 'tyche', 'xandus']);
};

export const choosesDraws: Check = (dragon) => {
  const game = hatchAtHome(dragon, {}, from).act(take('white'), take('white'));
  expect(game.stored(0)).toEqual(colors('ww'));
};

export const hurries: Check = (dragon) => {
  const players = [{ handlers: [onEgg(0)] }];
  const game = hatchAtHome(dragon, { players, ground: { 0: completeEgg('void-drake') } });
  expect(game.player(0).dragons).toEqual([dragon, 'void-drake']);
};

/** Whether seat 0 may put an element on the white space of an egg, in the round after. */
const mayWhiten =
  (color: Color, as?: Color): Check =>
  (dragon) => {
    const situation = { leader: 1, players: [{ elements: [color] }], ground: { 0: 'sky-whelp' } };
    const game = hatchAtHome(dragon, situation, from).idleUntil(6, 'place');
    expect(game.actions).toContainEqual(place(0, 1, color, as));
  };
export const mixesWhite = mayWhiten('red');
export const playsJokers = mayWhiten('black', 'white');

export const sharesRing: Check = (dragon) => {
  const game = hatchAtHome(dragon, { leader: 1, players: [{ handlers: [onRing(3)] }] }, from);
  expect(game.idleUntil(6, 'move').actions).toContainEqual(enterRing(3));
};

// Wild effects. The dragon hatches in slot 1, next to slots 0, 2 and 4, and away from 3 and 5.

export const adds =
  (letters: string): Check =>
  (dragon) => {
    const game = hatchWild(dragon, 1, { ground: { 4: 'whyte', 5: 'tiamat' } });
    expect(game.contents(4).flat().sort()).toEqual(colors(letters).sort());
    expect(game.contents(5).flat()).toEqual([]);
  };

export const wakes =
  (only?: Family): Check =>
  (dragon) => {
    for (const family of new Set(DRAGONS.map((card) => card.family))) {
      const [{ id }] = DRAGONS.filter((card) => card.family === family && card.id !== dragon);
      const game = hatchWild(dragon, 1, { ground: { 0: id, 5: 'tyche' } });
      expect(game.hatchedWild).toEqual(!only || only === family ? [dragon, id] : [dragon]);
    }
  };

const PROBES = { nearClaimed: 0, near: 2, farClaimed: 3, far: 5 };

/** `hit` names the eggs that lose `count` of their two elements of each colour. */
export const destroys =
  (count: 1 | 2, letters: string, hit = ['nearClaimed', 'near']): Check =>
  (dragon) => {
    const players = [{}, { handlers: [onEgg(PROBES.nearClaimed), onEgg(PROBES.farClaimed)] }];
    for (const color of COLORS) {
      const eggs = eggsHolding(2, color, dragon);
      const ground = Object.fromEntries(Object.values(PROBES).map((slot) => [slot, eggs[slot]]));
      const game = hatchWild(dragon, 1, { players, ground, bag: [] });

      for (const [probe, slot] of Object.entries(PROBES)) {
        const lost = hit.includes(probe) && colors(letters).includes(color) ? count : 0;
        expect([probe, color, game.contents(slot).flat().length]).toEqual([probe, color, 2 - lost]);
      }
    }
  };

export const floods =
  (color: Color, spaces: Color[]): Check =>
  (dragon) => {
    const game = hatchWild(dragon, 1, { ground: { 5: 'whyte' } });
    expect(game.contents(5)).toEqual(
      dragonOf('whyte').spaces.map((space) => (spaces.includes(space) ? [color] : [])),
    );
  };

export const bansBlack: Check = (dragon) => {
  const game = hatchWild(dragon, 1, { ground: { 5: egg('storm-drake', ['red']) } });
  expect(game.contents(5).flat()).toEqual([]);
};

export const burnsStores: Check = (dragon) => {
  expect(hatchWild(dragon, 1, { players: [{}, { elements: colors('rk') }] }).stored(1)).toEqual([]);
};

export const starves: Check = (dragon) => {
  expect(hatchWild(dragon, 1, {}, from).stored(1)).toHaveLength(1);
};

export const delays: Check = (dragon) => {
  const situation = { players: [{ handlers: [onEgg(5)] }], ground: { 5: completeEgg('tyche') } };
  expect(hatchWild(dragon, 1, situation, from).player(0).incubator).toMatchObject([{ due: 7 }]);
};

const guarded = {
  players: [{}, { handlers: [onEgg(0), onEgg(5)] }],
  ground: { 0: 'sky-whelp', 5: 'sky-drake' },
};

export const scaresNeighbours: Check = (dragon) => {
  const game = hatchWild(dragon, 1, guarded, from).idleUntil(6, 'move');
  expect(game.places(1)).toEqual([READY, onEgg(5)]);
  expect(game.actions).toContainEqual(claim(0));
};

export const scaresEverybody: Check = (dragon) => {
  expect(hatchWild(dragon, 1, guarded).places(1)).toEqual([BREAK, BREAK]);
};

export const reshuffles: Check = (dragon) => {
  const game = hatchWild(dragon, 1, { ...guarded, deck: ['whyte'] });
  expect([game.view().ground[0], game.deck]).toEqual([egg('whyte'), ['sky-whelp']]);
};

export const swarms: Check = (dragon) => {
  const game = hatchWild(dragon, 1, { deck: ['whyte'] }, from);
  expect(game.events('swarm-arrived')).toMatchObject([{ dragon }]);
  expect(game.hatchedWild).toEqual([dragon, 'whyte']);
};

export const eatsHandlers: Check = (dragon) => {
  const game = hatchWild(dragon, 1, { players: [{ handlers: [READY, BREAK, READY] }] });
  expect(game.act(chooseHandler(BREAK)).places(0)).toEqual([READY, READY]);
};

/** What is left of a hand of a big warm, a middling cool and a small neutral dragon. */
export const leaves =
  (...kept: DragonId[]): Check =>
  (dragon) => {
    const players = [{ dragons: ['sky-wyrm', 'void-drake', 'nature-whelp'] }];
    expect(hatchWild(dragon, 1, { players }).player(0).dragons).toEqual(kept);
  };

export const forcesTrades: Check = (dragon) => {
  const game = hatchWild(dragon, 1, { players: [{ dragons: ['void-drake'] }] });
  expect([game.player(0).dragons, game.player(1).dragons]).toEqual([[], ['void-drake']]);
};
