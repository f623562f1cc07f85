import { testConformance } from '../../conformance';
import { testTrickTable } from '../../conformance/trick-table';

const subject = { game: 'hearts', name: 'Hearts' };

testConformance({ ...subject, players: 4, options: { target: 0 }, guides: ['rules', 'tutorial'] });
testTrickTable(subject);
