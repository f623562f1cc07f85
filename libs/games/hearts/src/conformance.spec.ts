import { conformance } from '@turnstone/testkit';
import { hearts } from '.';

it.each(conformance(hearts, { games: 2 }))('%s', (_, check) => check());
