import { at, type Seat } from '@turnstone/engine';
import type { DragonId, Event, Pile, View } from '@turnstone/underlings';
import { kindOf, type Spot } from '../play/spots';
import { cuesFor } from './cues';

/** Winds the bag, the deck and the players' elements and dragons back to before some `events`. */
export function countsBefore(view: View, events: readonly Event[]): View {
  if (events.length === 0) return view;
  const before = { ...view, bag: { ...view.bag }, players: structuredClone(view.players) };
  for (const event of events.toReversed()) {
    for (const cue of cuesFor(event)) {
      if (cue.kind !== 'element') continue;
      const [from, to] = [pileAt(before, cue.from), pileAt(before, cue.to)];
      if (from) from[cue.color]++;
      // A player may already have spent what is still flying towards them.
      if (to?.[cue.color]) to[cue.color]--;
    }
    takeBackCards(before, event);
  }
  return before;
}

function pileAt({ bag, players }: View, spot: Spot): Pile | undefined {
  if (kindOf(spot) === 'stored') return at(players, Number(spot.split(':')[1])).elements;
  return spot === 'bag' ? bag : undefined;
}

function takeBackCards(view: View, event: Event): void {
  function giveBack(dragon: DragonId, owner?: Seat) {
    for (const player of view.players)
      player.dragons = player.dragons.filter((id) => id !== dragon);
    if (owner !== undefined) at(view.players, owner).dragons.push(dragon);
  }

  switch (event.type) {
    case 'hatched':
      giveBack(event.dragon);
      at(view.players, event.seat).incubator.push({ dragon: event.dragon, lifted: 0, due: 0 });
      break;
    case 'egg-lifted':
    case 'egg-adopted': {
      const player = at(view.players, event.seat);
      player.incubator = player.incubator.filter(({ dragon }) => dragon !== event.dragon);
      break;
    }
    case 'dragon-stolen':
      giveBack(event.dragon, event.rival);
      break;
    case 'dragons-traded':
      giveBack(event.gave, event.seat);
      if (event.got) giveBack(event.got, event.partner);
      break;
    case 'dragon-returned':
      giveBack(event.dragon, event.seat);
      view.deckSize--;
      break;
    case 'card-returned':
      view.deckSize--;
      break;
    case 'egg-dealt':
    case 'swarm-arrived':
      view.deckSize++;
      break;
    default:
  }
}
