import { underlings } from '.';
import { PASS, egg, from, place } from '../test';

const ground = { 0: egg('lusura', [], [], ['yellow']), 1: 'arbor-whelp' };
const view = from('move', { ground }).view(0);

it.each([
  ['the same action', place(0, 0, 'blue'), true],
  ['a space like it on the same egg', place(0, 1, 'blue'), true],
  ['a space with other contents', place(0, 2, 'blue'), false],
  ['a space of another colour', place(0, 3, 'blue'), false],
  ['another element', place(0, 1, 'yellow'), false],
  ['another egg', place(1, 0, 'blue'), false],
  ['a pass', PASS, false],
])('compares a placement with %s', (_, other, isAlike) => {
  expect(underlings.interchangeable(view, place(0, 0, 'blue'), other)).toBe(isAlike);
});
