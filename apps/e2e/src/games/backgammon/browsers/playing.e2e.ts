import { testInOtherBrowsers } from '../../../conformance/other-browsers';

testInOtherBrowsers({ game: 'backgammon', players: 2, options: { length: 1 }, middle: 24 });
