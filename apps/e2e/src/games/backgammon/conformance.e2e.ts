import { testConformance } from '../../conformance';

testConformance({
  game: 'backgammon',
  name: 'Backgammon',
  options: { length: 1 },
  guides: ['rules', 'tutorial'],
});
