import { above, bottomOf, sizeOf, SUITS, WHOLE_SUIT, type Holding } from '@turnstone/cards/bot';
import { held, SPADES, type Hand } from './position';

// The numbers here were tuned in play. A list goes by the length of a suit, and its last entry
// serves for any longer one.

const [ACE, KING, QUEEN, JACK] = [12, 11, 10, 9];

/** The tricks that an honour takes. In a long side suit it is often trumped. */
const HONOURS = {
  trumps: [
    { rank: ACE, tricks: [0, 1] },
    { rank: KING, tricks: [0, 0.47, 0.8] },
    { rank: QUEEN, tricks: [0, 0.36, 0.36, 0.6] },
    { rank: JACK, tricks: [0, 0.17, 0.17, 0.38] },
  ],
  side: [
    { rank: ACE, tricks: [0, 0.88, 0.88, 0.88, 0.85, 0.8, 0.75] },
    { rank: KING, tricks: [0, 0.25, 0.74, 0.74, 0.62, 0.5, 0.4, 0.25] },
    { rank: QUEEN, tricks: [0, 0, 0.45, 0.45, 0.34, 0.22, 0.1, 0] },
  ],
};
/** The tricks that spades take by their number alone, and for each beyond the third. */
const TRUMP_LENGTH = { each: 0.15, long: 0.4 };
/** The ruffs that a short side suit brings, and the most that one small spade can add. */
const RUFFS = { bySuit: [0.85, 0.67, 0.26, 0], bySpade: 0.5 };

/** How much of a nil's chance a suit leaves by its length. Short side suits allow discards. */
const NIL_LENGTH = { trumps: [1, 1, 1, 1, 0.68, 0], side: [1.14, 1.06, 1.06, 1] };
/** How likely a side suit's lowest card, its next and so on are to take a trick, if they are high. */
const NIL_EXPOSURE = [0.83, 0.6, 0.31, 0.04, 0];
/** How fast a card gets safer: a spade for each one above it, a side card as it beats fewer. */
const NIL_SHELTER = { perSpade: 0.54, ownSpade: 1.35, sidePower: 4.3 };

/** The tricks that a hand can expect to take. */
export function tricksIn(hand: Hand): number {
  const trumps = held(hand, SPADES);
  const length = sizeOf(trumps);
  let tricks = TRUMP_LENGTH.each * length + TRUMP_LENGTH.long * Math.max(0, length - 3);
  let ruffs = 0;
  for (let suit = 0; suit < SUITS; suit++) {
    const own = held(hand, suit);
    tricks += suit === SPADES ? trumpHonours(own) : sideHonours(own);
    if (suit !== SPADES) ruffs += entryOf(RUFFS.bySuit, sizeOf(own));
  }
  return tricks + Math.min(ruffs, RUFFS.bySpade * (length - sizeOf(above(trumps, QUEEN))));
}

/** About how often a nil would succeed with this hand. */
export function nilChance(hand: Hand): number {
  let chance = 1;
  for (let suit = 0; suit < SUITS; suit++) {
    chance *= suit === SPADES ? trumpSafety(held(hand, suit)) : sideSafety(held(hand, suit));
  }
  return Math.min(1, chance);
}

const trumpHonours = remembered((holding) => honoursIn(holding, HONOURS.trumps));
const sideHonours = remembered((holding) => honoursIn(holding, HONOURS.side));

function honoursIn(holding: Holding, honours: typeof HONOURS.side): number {
  return honours
    .filter(({ rank }) => (holding >> rank) & 1)
    .reduce((sum, { tricks }) => sum + entryOf(tricks, sizeOf(holding)), 0);
}

/** A spade that is left at the end wins, so each needs a higher one to fall under. */
const trumpSafety = remembered((holding) => {
  let safety = entryOf(NIL_LENGTH.trumps, sizeOf(holding));
  for (let rest = holding; rest !== 0; rest &= rest - 1) {
    const shelters = ACE - bottomOf(rest) - NIL_SHELTER.ownSpade * (sizeOf(rest) - 1);
    safety *= 1 - NIL_SHELTER.perSpade ** Math.max(0, shelters);
  }
  return safety;
});

/** The lowest cards matter, as a suit is seldom led more than three times. */
const sideSafety = remembered((holding) => {
  let safety = entryOf(NIL_LENGTH.side, sizeOf(holding));
  const outstanding = Math.max(1, sizeOf(WHOLE_SUIT ^ holding));
  for (let [rest, round] = [holding, 0]; rest !== 0; rest &= rest - 1, round++) {
    const beaten = (bottomOf(rest) - round) / outstanding;
    safety *= 1 - entryOf(NIL_EXPOSURE, round) * beaten ** NIL_SHELTER.sidePower;
  }
  return safety;
});

function entryOf(list: number[], index: number): number {
  return list[Math.min(index, list.length - 1)] ?? 0;
}

/** A search sizes up thousands of hands for one decision, and a suit has only 8,192 holdings. */
function remembered(worthOf: (holding: Holding) => number): (holding: Holding) => number {
  const worths = new Float32Array(WHOLE_SUIT + 1).fill(-1);
  return (holding) => {
    if (worths[holding] === -1) worths[holding] = worthOf(holding);
    return worths[holding] ?? 0;
  };
}
