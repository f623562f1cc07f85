import type { Color } from '../colors';
import type { Family, Temperature } from '../dragons';

/** What a dragon does for its owner. A lasting effect holds for whoever owns the dragon now. */
export type DomesticEffect = Readonly<
  /** Gain handlers, up to the table's maximum. */
  | { kind: 'gain-handlers'; count: number }
  /** Take one element, choosing among the colours. */
  | { kind: 'collect-one'; colors: readonly Color[] }
  /** Take one element of each colour. */
  | { kind: 'collect-each'; colors: readonly Color[] }
  /** Draw one element at random among the colours. */
  | { kind: 'draw-one'; colors: readonly Color[] }
  /** Lasting: an extra draw among the colours in every Draw phase. */
  | { kind: 'income'; colors: readonly Color[] }
  /** Take some elements of these colours off one egg, and keep them. */
  | { kind: 'take-from-eggs'; upTo: number; colors: readonly Color[] }
  /** Take some elements of these colours off one egg, into the bag. */
  | { kind: 'destroy-from-eggs'; upTo: number; colors: readonly Color[] }
  /** Hatch a small unclaimed egg as one's own, at once. */
  | { kind: 'adopt-egg'; maxPoints: number }
  /** Let an unclaimed egg hatch wild, or not. */
  | { kind: 'release-egg' }
  /** Take over a rival's claimed egg. */
  | { kind: 'replace-handler' }
  /** Take all the stored elements of one rival. */
  | { kind: 'steal-elements' }
  /** Take one small dragon of this temperature from a rival. */
  | { kind: 'steal-dragon'; temperature: Temperature; maxPoints: number }
  /** See the top cards of the deck, and put them back in any order. */
  | { kind: 'reorder-deck'; count: number }
  /** Pick the colour of every draw of the next Draw phase. */
  | { kind: 'choose-next-draws' }
  /** The next lifted egg hatches at once. */
  | { kind: 'skip-incubation' }
  /** Lasting: white may be mixed. */
  | { kind: 'mix-white' }
  /** Lasting: a black or white element may be placed as any colour. */
  | { kind: 'black-and-white-jokers' }
  /** Lasting: two handlers may stand on one ring space. */
  | { kind: 'share-field-space' }
>;

/** What a wild dragon does. A lasting effect holds while it is in the Hatching Ground. */
export type WildEffect = Readonly<
  /** Each adjacent unclaimed egg (of the family, if there is one) hatches wild. */
  | { kind: 'hatch-adjacent'; family?: Family }
  /** Each adjacent egg gets one element for each entry of `colors`. */
  | { kind: 'add-to-adjacent'; colors: readonly Color[] }
  /** Every space that accepts the colour gets one. */
  | { kind: 'flood'; colors: readonly Color[] }
  /** Elements of these colours go from the eggs named to the bag. */
  | {
      kind: 'destroy';
      amount: 'all' | 'one-each';
      eggs: 'adjacent' | 'adjacent-claimed' | 'claimed' | 'everywhere';
      colors: readonly Color[];
    }
  /** Every player's stored elements go to the bag. */
  | { kind: 'destroy-stored-elements' }
  /** Handlers on adjacent eggs go to the Ready Room. */
  | { kind: 'dismiss-adjacent-handlers' }
  /** Handlers on all eggs go to the Break Room. */
  | { kind: 'dismiss-all-handlers' }
  /** Each player with more than two handlers gives one up. */
  | { kind: 'lose-handlers' }
  /** Lasting: each player skips their last draw. */
  | { kind: 'famine' }
  /** Lasting: black may not be mixed. */
  | { kind: 'ban-mixing-black' }
  /** Every egg lifted in this round incubates one round longer. */
  | { kind: 'delay-incubation' }
  /** Adjacent cards are replaced from the deck, and return to it. */
  | { kind: 'reshuffle-adjacent' }
  /** Every player's dragons of this temperature return to the deck. */
  | { kind: 'return-dragons'; temperature: Temperature }
  /** Each player's most valuable dragon returns to the deck. */
  | { kind: 'return-best-dragons' }
  /** Everybody swaps a dragon with the one player who has the fewest. */
  | { kind: 'trade-with-poorest' }
  /** The card returns to the deck. When it is next dealt, every unclaimed egg hatches wild. */
  | { kind: 'swarm' }
>;

export type Effect = DomesticEffect | WildEffect;

export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>;
