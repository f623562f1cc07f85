import { testConformance } from '../../conformance';

testConformance({ game: 'up-and-down', name: 'Up and Down', guides: ['rules'] });
