import { parseStat } from './proc';

it('reads the times of a process, whatever its name', () => {
  const line = '42 (a (b) c) S 7 42 42 0 -1 4194304 90 0 0 0 150 50 20 10 20 0 1 0 99';
  expect(parseStat(line)).toEqual({ pid: 42, parent: 7, own: 2, ofEndedChildren: 0.3 });
});
