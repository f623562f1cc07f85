import { at } from '@turnstone/engine';
import type { ActionOf } from '../actions';
import { eggAt } from '../hatching-ground';
import { addTo, copyPile, sizeOf } from '../pile';
import { planFor, type Outlook, type Plan } from './plans';

/** Only on the player's own eggs, and only if the egg is no harder to finish afterwards. */
export function appealOfPlacing(outlook: Outlook, plan: Plan, action: ActionOf<'place'>): number {
  const { slot, space, color, as = color } = action;
  if (!outlook.claimed.includes(slot)) return appealOfMeddling(outlook, action);

  const { spaces } = eggAt(outlook.position, slot);
  const target = at(spaces, space);
  const fed = { color: target.color, elements: [...target.elements, { color, as }] };
  const stored = outlook.player.elements;
  const left = copyPile(stored);
  addTo(left, color, -1);

  const before = outlook.claimed.length === 1 ? plan : planFor(outlook, spaces, stored);
  const after = planFor(outlook, spaces.with(space, fed), left);
  if (after.effort >= before.effort) return -1;

  // Turns are few, so a space that can be finished in this one comes first.
  const finishes = sizeOf(planFor(outlook, [fed], left).lacking) === 0;
  return (finishes ? 10 : 5) + 1 / (1 + after.effort);
}

/**
 * At a glance it never pays to place elsewhere, but a search may find that it does. It should look
 * first at spoiling a rival's space with a mix, then at filling an egg to claim later.
 */
function appealOfMeddling(outlook: Outlook, { slot, space, color }: ActionOf<'place'>): number {
  const fills = at(eggAt(outlook.position, slot).spaces, space).color === color;
  if (outlook.rivalled.includes(slot)) return fills ? -10 : -2;
  return fills ? -3 : -5;
}
