import { testInOtherBrowsers } from '../../../conformance/other-browsers';

testInOtherBrowsers({ game: 'up-and-down', players: 2, middle: 24 });
