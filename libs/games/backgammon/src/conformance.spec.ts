import { conformance } from '@turnstone/testkit';
import { backgammon } from '.';

it.each(conformance(backgammon, { games: 2 }))('%s', (_, check) => check());
