import type { Proposal, Refusal } from '@turnstone/engine';
import { EVERY_COLOR, hasColor, isColor, type Color } from '../colors';
import type { DecisionOf } from '../decision';
import { paletteOf } from '../phases/place';
import { acceptedBy, isSpaceComplete } from '../recipes';
import type { State } from '../state';
import { names, spaceNamed } from './proposal';
import { refuse } from './reasons';

export function objectToTaking(
  state: State,
  offered: readonly Color[],
  { color }: Proposal,
): Refusal | undefined {
  if (!isColor(color)) return refuse('no-such-color', {});
  if (!offered.includes(color)) return refuse('color-not-offered', { color });
  return state.bag[color] === 0 ? refuse('color-not-in-bag', { color }) : undefined;
}

export function objectToPlacing(
  state: State,
  decision: DecisionOf<'place' | 'place-more'>,
  proposal: Proposal,
): Refusal | undefined {
  const space = spaceNamed(state, proposal);
  if ('code' in space) return space;
  if (decision.kind === 'place-more') {
    const begun = { slot: decision.slot, space: decision.space };
    if (!names(proposal, begun)) return refuse('same-space-only', begun);
  }

  const { color, as = color } = proposal;
  if (!isColor(color) || !isColor(as)) return refuse('no-such-color', {});
  const { stored, jokers, mixable } = paletteOf(state, decision.seat);
  if (!hasColor(stored, color)) return refuse('element-not-stored', { color });
  if (as !== color && !hasColor(jokers, color)) return refuse('not-a-joker', { color });

  if (isSpaceComplete(space)) return refuse('space-complete', {});
  if (hasColor(acceptedBy(space, mixable), as)) return undefined;
  return hasColor(acceptedBy(space, EVERY_COLOR), as)
    ? refuse('mixing-not-allowed', { color: space.color })
    : refuse('element-does-not-fit', { color: as });
}

export function objectToRemoving(
  state: State,
  { slot, colors }: DecisionOf<'remove-elements'>,
  proposal: Proposal,
): Refusal | undefined {
  const space = spaceNamed(state, proposal);
  if ('code' in space) return space;
  if (slot !== null && proposal.slot !== slot) return refuse('same-egg-only', { slot });

  const { color } = proposal;
  if (!isColor(color)) return refuse('no-such-color', {});
  if (!colors.includes(color)) return refuse('color-not-offered', { color });
  const isThere = space.elements.some((element) => element.color === color);
  return isThere ? undefined : refuse('element-not-there', { color });
}
