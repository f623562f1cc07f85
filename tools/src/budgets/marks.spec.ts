import { marksOf } from './marks';

it('knows a game by phrases of its own, but not by its id, which every page has', () => {
  const marks = marksOf('up-and-down');

  expect(marks).toContain('hand-too-small');
  expect(marks).not.toContain('up-and-down');
  expect(marksOf('underlings').filter((mark) => marks.includes(mark))).toEqual([]);
});
