import { testConformance } from '../../conformance';

testConformance({
  game: 'underlings',
  name: 'Underlings of Underwing',
  guides: ['rules', 'gallery', 'tutorial'],
});
