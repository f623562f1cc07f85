import type { Decision } from './decision';
import type { ChainFrame } from './frames';
import { copyPile } from './pile';
import type { Player, Position, Slot, State } from './state';

export function copyState(state: State): State {
  return copyWith(state, { deck: [...state.deck] });
}

/**
 * A deep copy of a position, with `rest` added to make a state or a view of it. Each field is
 * named, so nothing hidden comes along, and this is many times faster than a general copy.
 */
export function copyWith<Rest extends object>(position: Position, rest: Rest): Position & Rest {
  const copy: Position & Rest = {
    round: position.round,
    phase: position.phase,
    leader: position.leader,
    players: position.players.map(copyPlayer),
    ground: position.ground.map(copySlot),
    bag: copyPile(position.bag),
    delay: position.delay,
    swarm: position.swarm,
    leftOut: [...position.leftOut],
    decision: position.decision && copyDecision(position.decision),
    chain: position.chain.map(copyChainFrame),
    agenda: position.agenda.map((frame) => ({ ...frame })),
    ending: position.ending,
    ...rest,
  };
  if (position.variant) copy.variant = { ...position.variant };
  return copy;
}

function copyPlayer(player: Player): Player {
  return {
    elements: copyPile(player.elements),
    handlers: player.handlers.map(({ id, place, mayMove }) => ({
      id,
      place: { ...place },
      mayMove,
    })),
    incubator: player.incubator.map((egg) => ({ ...egg })),
    dragons: [...player.dragons],
    boons: [...player.boons],
    catchUps: player.catchUps,
  };
}

function copySlot(card: Slot): Slot {
  if (card.kind !== 'egg') return { ...card };
  const spaces = card.spaces.map(({ color, elements }) => ({
    color,
    elements: elements.map((element) => ({ color: element.color, as: element.as })),
  }));
  return { kind: 'egg', dragon: card.dragon, spaces };
}

function copyDecision<Kind extends Decision>(decision: Kind): Kind {
  return 'colors' in decision ? { ...decision, colors: [...decision.colors] } : { ...decision };
}

function copyChainFrame(frame: ChainFrame): ChainFrame {
  return frame.kind === 'ask' ? { ...frame, decision: copyDecision(frame.decision) } : { ...frame };
}
