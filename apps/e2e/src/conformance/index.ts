import { testBanners } from './banners';
import { testGuides } from './guides';
import { testHints } from './hints';
import { testKeyboard } from './keyboard';
import { testLanguages } from './languages';
import { testMotion } from './motion';
import { testWholeGames } from './whole-games';

/**
 * The browser tests that every game passes. `game` is its id, `name` its English name in the lobby,
 * and `guides` lists its pages under /games/<id>. Give `inGerman: false` until it has German texts.
 */
export function testConformance({ game, name, guides, inGerman = true }) {
  testWholeGames({ game, name });
  testKeyboard({ game, name });
  testMotion({ game, name });
  testLanguages({ game, name, inGerman });
  testHints({ game });
  testBanners({ game });
  testGuides({ game, guides });
}
