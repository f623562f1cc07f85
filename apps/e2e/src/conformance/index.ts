import { testBanners } from './banners';
import { testFirstHtml } from './first-html';
import { testGuides } from './guides';
import { testHints } from './hints';
import { testKeyboard } from './keyboard';
import { testLanguages } from './languages';
import { testMotion } from './motion';
import { testWholeGames } from './whole-games';

/**
 * The browser tests that every game passes. `game` is its id, `name` its English name in the lobby,
 * and `guides` lists its pages under /games/<id>. Give `inGerman: false` until it has German texts.
 * A game that can't seat two gives its `players`, and bots take the other seats. A long one gives
 * `options` that make it short, and perhaps `isLate`, which says of a view that the end is near.
 */
export function testConformance({ players = 2, inGerman = true, ...rest }) {
  const subject = { players, inGerman, ...rest };
  testWholeGames(subject);
  testFirstHtml(subject);
  testKeyboard(subject);
  testMotion(subject);
  testLanguages(subject);
  testHints(subject);
  testBanners(subject);
  testGuides(subject);
}
