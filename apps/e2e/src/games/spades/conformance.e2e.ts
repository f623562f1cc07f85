import { testConformance } from '../../conformance';
import { testTrickTable } from '../../conformance/trick-table';

const subject = { game: 'spades', name: 'Spades' };

testConformance({ ...subject, players: 4, options: { target: 0 }, guides: ['rules', 'tutorial'] });
testTrickTable(subject);
