import { testConformance } from '../../conformance';

testConformance({
  game: 'backgammon',
  name: 'Backgammon',
  options: { length: 1 },
  isLate: ({ pips }) => Math.min(...pips) < 25,
  guides: ['rules', 'tutorial'],
});
