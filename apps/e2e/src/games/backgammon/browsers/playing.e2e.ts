import { testInOtherBrowsers } from '../../../conformance/other-browsers';

testInOtherBrowsers({ game: 'backgammon', players: 4, middle: 30 });
