import { quietP99 } from './under-load';

const stretchOf = (ms) => Array.from({ length: 100 }, () => ms);

it('takes the quiet p99 from all stretches but those that met a stall', () => {
  expect(quietP99([8, 9, 10, 15, 1800].map(stretchOf))).toBe(15);
});
