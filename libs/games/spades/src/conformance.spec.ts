import { conformance } from '@turnstone/testkit';
import { spades } from '.';

it.each(conformance(spades, { games: 2 }))('%s', (_, check) => check());
