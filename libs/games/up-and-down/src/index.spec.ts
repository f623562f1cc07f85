import { given, play } from '../test/given';
import { piles, upAndDown } from '.';

it('offers its clocks fastest first', () => {
  expect(upAndDown.clocks?.map(({ bankSeconds }) => bankSeconds / 60)).toEqual([1, 3, 5]);
});

it('lists the piles as its actions name them', () => {
  expect(given({ hands: ['8S', 'KD'] }).actions()).toEqual(piles.map((pile) => play('8S', pile)));
});
