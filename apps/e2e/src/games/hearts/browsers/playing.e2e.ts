import { testInOtherBrowsers } from '../../../conformance/other-browsers';

testInOtherBrowsers({ game: 'hearts', players: 4, options: { target: 0 }, middle: 24 });
