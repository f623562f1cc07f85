import { shuffle, type Random, type Viewer } from '@turnstone/engine';
import { conformance } from '@turnstone/testkit';
import { upAndDown, type State } from '.';

/** A player sees their own hand, and nobody sees a stack. */
function disguise({ players }: State, viewer: Viewer, random: Random): void {
  const hidden = players.flatMap(({ hand, stack }, seat) =>
    seat === viewer ? [stack] : [hand, stack],
  );
  const cards = shuffle(hidden.flat(), random);
  for (const place of hidden) place.splice(0, place.length, ...cards.splice(0, place.length));
}

it.each(conformance(upAndDown, { disguise }))('%s', (_, check) => check());
