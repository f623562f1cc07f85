import { upAndDown } from '.';

it('offers its clocks fastest first', () => {
  expect(upAndDown.clocks?.map(({ bankSeconds }) => bankSeconds / 60)).toEqual([1, 3, 5]);
});
