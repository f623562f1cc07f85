import { catalog } from '@turnstone/catalog';
import { firstStep, nextStep, pick, range, rulesVersionOf, seededRandom } from '@turnstone/engine';
import { createHash } from 'node:crypto';

// Exported games are played again by today's rules if they name today's `rulesVersion`. So when
// this fails, raise that version and add a line. Changing a line would make honest games false.
// A game gets its first line when it is released, so that its rules are free until then.
const FINGERPRINTS = {
  'underlings, rules 1, state 1': 'f4b014dee1a7e895',
  'up-and-down, rules 1, state 1': 'eef70550c7d8efd7',
  'hearts, rules 1, state 1': 'ea80003d1c724f45',
  'spades, rules 1, state 1': 'e6d70ea139a1c42c',
  'backgammon, rules 1, state 1': '5c9c8f04444351ef',
};

const GAMES = 60;

/** The order of an object's fields is no part of the rules. */
const canonical = (value) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([one], [other]) => (one < other ? -1 : 1)))
      : part,
  );

/** All that the verifier holds a game to, over a game of random moves. Bots have no say in it. */
function* factsOfGame(game, seed) {
  const { min, max } = game.players;
  const [chance, whims] = [seededRandom(seed), seededRandom(~seed)];
  let step = firstStep(game, min + (seed % (max - min + 1)), chance);
  for (let turn = 0; !game.outcome(step.state); turn++) {
    const { state, announcements, revealed } = step;
    const seat = pick(game.toAct(state), whims);
    const actions = game.actions(state, seat).map(canonical).sort();
    yield [announcements, revealed, actions];
    if (turn % 10 === 0) yield [state, game.imagine(game.view(state, seat), chance)];
    step = nextStep(game, state, seat, JSON.parse(pick(actions, whims)), chance);
  }
  yield [step, game.outcome(step.state)];
}

const released = catalog.filter(({ id }) =>
  Object.keys(FINGERPRINTS).some((version) => version.startsWith(`${id},`)),
);

it.each(released)('$id plays as its rulesVersion always has', (game) => {
  const hash = createHash('sha256');
  for (const seed of range(GAMES)) {
    for (const facts of factsOfGame(game, seed)) hash.update(canonical(facts));
  }
  const version = `${game.id}, rules ${rulesVersionOf(game)}, state ${game.stateVersion}`;

  expect([version, hash.digest('hex').slice(0, 16)]).toEqual([version, FINGERPRINTS[version]]);
});
