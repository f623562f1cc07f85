import { above, below, bottomOf, codeAt, sizeOf, SUITS, topOf } from '@turnstone/cards/bot';
import type { Code } from '@turnstone/cards/bot';
import { held, SPADES, type Hand, type Position } from './position';

/** What a suit's lowest card is good for: guarding an honour, and for each card of the suit. */
const USE = { guard: 6.3, withTrumps: 0.5, withoutTrumps: -0.4 };
/** Added to a suit's length, so that a short suit is more dangerous, but not in proportion. */
const LENGTH_DAMPING = 1.5;

/** The card that will be missed least: one that guards nothing, or that makes way for a ruff. */
export function leastUseful(hand: Hand, position: Position): Code {
  let [choice, least] = [codeAt(SPADES, bottomOf(held(hand, SPADES))), Infinity];
  for (let suit = 0; suit < SUITS; suit++) {
    const own = held(hand, suit);
    if (own === 0 || suit === SPADES) continue;
    const length = sizeOf(own);
    const higher = sizeOf(above(position.outstanding(hand, suit), topOf(own)));
    const guards = length === higher + 1 ? USE.guard / length : 0;
    const use = guards + (held(hand, SPADES) === 0 ? USE.withoutTrumps : USE.withTrumps) * length;
    if (use >= least) continue;
    least = use;
    choice = codeAt(suit, bottomOf(own));
  }
  return choice;
}

/** The top of the side suit that is hardest to duck in. With only spades, the lowest of them. */
export function mostDangerous(hand: Hand, position: Position): Code {
  let [choice, most] = [codeAt(SPADES, bottomOf(held(hand, SPADES))), -Infinity];
  for (let suit = 0; suit < SUITS; suit++) {
    const own = held(hand, suit);
    if (own === 0 || suit === SPADES) continue;
    const others = position.outstanding(hand, suit);
    const beaten = sizeOf(below(others, topOf(own))) + sizeOf(below(others, bottomOf(own)));
    const danger = beaten / (sizeOf(others) + 1) / (sizeOf(own) + LENGTH_DAMPING);
    if (danger <= most) continue;
    most = danger;
    choice = codeAt(suit, topOf(own));
  }
  return choice;
}
