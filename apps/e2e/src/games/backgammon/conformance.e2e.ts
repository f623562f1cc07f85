import { testConformance } from '../../conformance';

testConformance({ game: 'backgammon', name: 'Backgammon', guides: ['rules'], inGerman: false });
