import { testConformance } from '../../conformance';

testConformance({
  game: 'underlings',
  name: 'Underlings of Underwing',
  options: { length: 'short' },
  guides: ['rules', 'gallery', 'tutorial'],
});
