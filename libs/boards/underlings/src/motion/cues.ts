import { COLORS, type Color, type Event } from '@turnstone/underlings';
import { kindOf, spotOf, spots, type Spot } from '../play/spots';

/** One movement that helps to tell an event. */
export type Cue =
  | { kind: 'element'; color: Color; from: Spot; to: Spot }
  /** A handler or card, already drawn where it ends up, comes over from `from`. */
  | { kind: 'travel'; piece: Spot; from: Spot }
  | { kind: 'crack' | 'deal' | 'pulse'; at: Spot };

export function cuesFor(event: Event): Cue[] {
  switch (event.type) {
    case 'element-drawn':
      return fly([event.color], spots.bag, spots.stored(event.seat, event.color));
    case 'element-placed':
      return fly([event.color], spots.stored(event.seat, event.color), spaceOf(event));
    case 'element-added':
      return fly([event.color], spots.bag, spaceOf(event));
    case 'element-removed': {
      const to = event.kept ? spots.stored(event.seat, event.color) : spots.bag;
      return fly([event.color], spaceOf(event), to);
    }
    case 'elements-destroyed':
    case 'mix-spoiled':
      return fly(event.colors, spaceOf(event), spots.bag);
    case 'elements-stolen':
    case 'stored-elements-destroyed':
      return COLORS.filter((color) => event.elements[color] > 0).flatMap((color) => {
        const owned = spots.stored(event.seat, color);
        return 'rival' in event
          ? fly([color], spots.stored(event.rival, color), owned)
          : fly([color], owned, spots.bag);
      });
    case 'handler-moved':
      return [travel(spots.handler(event.seat, event.handler), spotOf(event.seat, event.from))];
    case 'handler-stayed':
    case 'handler-gained':
      return [{ kind: 'pulse', at: spots.handler(event.seat, event.handler) }];
    case 'egg-dealt':
    case 'swarm-arrived':
      return [{ kind: 'deal', at: spots.slot(event.slot) }];
    case 'egg-lifted':
    case 'egg-adopted':
      return [
        travel(spots.dragon(event.dragon), spots.slot(event.slot)),
        ...fly(event.colors, spots.slot(event.slot), spots.bag),
      ];
    case 'hatched':
      return [{ kind: 'crack', at: spots.dragon(event.dragon) }];
    case 'hatched-wild':
      return [
        { kind: 'crack', at: spots.slot(event.slot) },
        ...fly(event.colors, spots.slot(event.slot), spots.bag),
      ];
    case 'wild-effect':
      return [{ kind: 'pulse', at: spots.slot(event.slot) }];
    case 'dragon-stolen':
      return [travel(spots.dragon(event.dragon), spots.player(event.rival))];
    case 'dragons-traded':
      return [
        travel(spots.dragon(event.gave), spots.player(event.seat)),
        ...(event.got ? [travel(spots.dragon(event.got), spots.player(event.partner))] : []),
      ];
    case 'card-returned':
      return [
        { kind: 'pulse', at: spots.deck },
        ...fly(event.colors, spots.slot(event.slot), spots.bag),
      ];
    case 'dragon-returned':
    case 'deck-shuffled':
    case 'deck-peeked':
    case 'card-put-back':
      return [{ kind: 'pulse', at: spots.deck }];
    default:
      return [];
  }
}

/** All that an event touched, to be marked while its line in the log is pointed at. */
export function touchedBy(event: Event): Set<Spot> {
  return new Set([
    ...cuesFor(event).flatMap((cue) => {
      if (cue.kind === 'element') return [cue.from, cue.to];
      return cue.kind === 'travel' ? [cue.piece, cue.from] : [cue.at];
    }),
    ...('seat' in event ? [spots.player(event.seat)] : []),
    ...('leader' in event ? [spots.player(event.leader)] : []),
    ...('slot' in event ? [spots.slot(event.slot)] : []),
    ...('to' in event ? [spotOf(event.seat, event.to)] : []),
    ...('dragon' in event && event.dragon ? [spots.dragon(event.dragon)] : []),
  ]);
}

function fly(colors: readonly Color[], from: Spot, to: Spot): Cue[] {
  return colors.map((color) => ({ kind: 'element', color, from, to }));
}

function travel(piece: Spot, from: Spot): Cue {
  return { kind: 'travel', piece, from };
}

function spaceOf({ slot, space }: { slot: number; space: number }): Spot {
  return spots.space(slot, space);
}

/** The eggs and handlers that events touched. Marking the bag and the players too would mark everything. */
export function changedBy(events: readonly Event[]): Set<Spot> {
  const touched = events.flatMap((event) => [...touchedBy(event)]);
  return new Set(touched.filter((spot) => ['slot', 'handler'].includes(kindOf(spot))));
}
