import {
  at,
  eventsFor,
  withDefaults,
  type Game,
  type Options,
  type Typed,
} from '@turnstone/engine';
import fc from 'fast-check';
import type { Briefing } from './briefing';
import { demand } from './demands';
import { playMatch, stepsOf, type Match } from './match';
import type { Plan, Style } from './plan';
import { copiesStayApart } from './properties/copies';
import { imaginingAgrees } from './properties/imagining';
import { offeredIsAccepted, restIsRefused } from './properties/legality';
import { optionsAreDeclaredWell } from './properties/options';
import { junkOrdersAreRefused, ordersPlayLegally, ordersSurviveJson } from './properties/orders';
import { auditPasses, gameEnds, onlyActorsHaveActions } from './properties/progress';
import { revealsAreDeclared } from './properties/revealing';
import { eventsKeepSecrets, viewsKeepSecrets } from './properties/secrecy';
import { ranksAgree, sidesCoverSeats } from './properties/sides';
import { allIsJson, twinPlaysAlike } from './properties/storage';
import { summaryAgrees } from './properties/summary';

/** One test: `check` throws if the game breaks the property, and names a plan that shows it. */
export type Property = [name: string, check: () => void];

type Checks = Record<string, (match: Match, briefing: Briefing) => void>;

const PROPERTIES: Checks = {
  'ends, and has an outcome exactly then': gameEnds,
  'offers actions to whoever is to act, and to nobody else': onlyActorsHaveActions,
  'accepts every action that it offers': offeredIsAccepted,
  'refuses anything else, with the state untouched': restIsRefused,
  'passes its own audit after every step': auditPasses,
  'keeps states, views, actions and events to plain JSON': allIsJson,
  'plays the same when saved and reloaded at every step': twinPlaysAlike,
  'shares nothing changeable with copies, views and events': copiesStayApart,
  'shows a viewer nothing that is hidden from them': viewsKeepSecrets,
  'tells a viewer nothing that is hidden from them': eventsKeepSecrets,
  'says when a step drew on chance or showed a secret': revealsAreDeclared,
  'imagines states that agree with the view': imaginingAgrees,
};

const OF_SIDES: Checks = { 'puts each seat on one side': sidesCoverSeats };

const OF_RANKS: Checks = { 'ranks partners alike, and the best score first': ranksAgree };

const OF_SUMMARY: Checks = { 'sums a position up in agreement with the outcome': summaryAgrees };

const OF_ORDERS: Checks = {
  'takes no junk for an order': junkOrdersAreRefused,
  'has orders that survive being stored': ordersSurviveJson,
  'calls by order only for actions that it offers': ordersPlayLegally,
};

const DEFAULTS = { games: 30, seed: 1 };
const MOST_GAMES_SEARCHED = 2000;

interface Trial extends Plan {
  /** One of the briefing's `openings`, or null for the game's own set-up. */
  opening: string | null;
}

/**
 * The tests that every game must pass:
 *
 *     it.each(conformance(myGame))('%s', (_, check) => check());
 */
export function conformance<State extends object, Event extends Typed>(
  game: Game<State, Typed, object, Event>,
  briefing: Briefing<State, Event> = {},
): Property[] {
  const { games, seed, rarities } = { ...DEFAULTS, ...briefing };
  const trials = trialsOf(game, briefing);
  const variants = briefing.options ?? variantsOf(game);
  // An opening may take no notice of the options, so these have the game's own set-up.
  const covering = fc
    .sample(trials, { seed: seed + 2, numRuns: variants.length })
    .map((trial, index): Trial => ({ ...trial, opening: null, options: at(variants, index) }));
  const play = (trial: Trial) => {
    const setup = trial.opening === null ? undefined : briefing.openings?.[trial.opening];
    return playMatch(setup ? { ...game, setup } : game, trial);
  };

  let search: Search | undefined;
  const rare = () =>
    (search ??= searchFor(
      rarities,
      fc.sample(trials, { seed, numRuns: MOST_GAMES_SEARCHED }),
      play,
    ));

  const checks = {
    ...PROPERTIES,
    ...(game.sides && OF_SIDES),
    ...((game.sides ?? game.best) && OF_RANKS),
    ...(game.summary && OF_SUMMARY),
    ...(game.orders && OF_ORDERS),
  };
  const properties = Object.entries(checks).map(([name, holds]): Property => {
    const property = fc.property(trials, (trial) => holds(play(trial), briefing));
    const check = () => {
      const examples = [...rare().found, ...covering].map((trial): [Trial] => [trial]);
      const numRuns = rare().found.length + Math.max(games, covering.length);
      // The next seed, or these would be the very games that the search began with.
      fc.assert(property, { seed: seed + 1, examples, numRuns, includeErrorInReport: true });
    };
    return [name, check];
  });
  if (game.options)
    properties.unshift(['declares its options well', () => optionsAreDeclaredWell(game)]);
  if (!rarities) return properties;

  const checkRarities = () =>
    demand(rare().missing.length === 0, `no game had ${rare().missing.join(', ')}`);
  return [[`is tried on all ${rarities.all.length} of its rarities`, checkRarities], ...properties];
}

/** The defaults, and each other value by itself. None for a game without options. */
function variantsOf(game: Game): Options[] {
  const others = (game.options ?? []).flatMap(({ id, values, default: usual }) =>
    values.filter((value) => value !== usual).map((value) => withDefaults(game, { [id]: value })),
  );
  return others.length > 0 ? [withDefaults(game), ...others] : [];
}

function trialsOf(game: Game, { openings = {}, options }: Briefing): fc.Arbitrary<Trial> {
  const { players } = game;
  const values = (game.options ?? []).map(
    (option) => [option.id, fc.constantFrom(option.default, ...option.values)] as const,
  );
  const mixtures = fc.record(Object.fromEntries(values), { noNullPrototype: true });
  const style = fc.constantFrom<Style>('random', 'purposeful');
  return fc.noBias(
    fc.record({
      // Seeds are not shrunk: a smaller one gives no simpler game.
      seed: fc.noShrink(fc.nat()),
      seats: fc.array(style, { minLength: players.min, maxLength: players.max }),
      opening: fc.constantFrom(null, ...Object.keys(openings)),
      options: options ? fc.constantFrom(...options) : mixtures,
    }),
  );
}

interface Search {
  found: Trial[];
  missing: string[];
}

/** Playing is far cheaper than checking, so many games are played to find the few worth it. */
function searchFor(
  rarities: Briefing['rarities'],
  candidates: Trial[],
  play: (trial: Trial) => Match,
): Search {
  const found: Trial[] = [];
  let missing = [...(rarities?.all ?? [])];
  for (const trial of candidates) {
    if (!rarities || missing.length === 0) break;
    const seen = stepsOf(play(trial)).flatMap(({ announcements }) =>
      rarities.among(eventsFor(announcements, 'spectator')),
    );
    if (missing.some((rarity) => seen.includes(rarity))) found.push(trial);
    missing = missing.filter((rarity) => !seen.includes(rarity));
  }
  return { found, missing };
}
