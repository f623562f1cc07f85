import { renderToStaticMarkup } from 'react-dom/server';
import { piles } from '../test/piles';
import { outline } from './notation';
import { botMove, playOut, replay } from './replay';
import { newScript, setupFor, withMoves } from './script';
import { Workbench } from './workbench';

const add = (seat, count) => ({ seat, action: { type: 'add', count } });
const setup = setupFor(piles);
const script = withMoves(newScript(setup), [add(0, 1), add(1, 2), add(0, 1)]);

function fail(): never {
  throw new Error('not written yet');
}
const failsOnTwo = {
  ...piles,
  apply: (...move) => (move[2].count === 2 ? fail() : piles.apply(...move)),
};

it('fits a set-up to rules that have changed', () => {
  const stale = { players: 5, options: { turns: 9, gone: true }, seed: 7 };

  expect(setupFor(piles, stale)).toEqual({ ...setup, players: 3, seed: 7 });
});

it('draws the same from the same seed, and otherwise from another', () => {
  const reseeded = { ...script, setup: { ...setup, seed: 2 } };

  expect(replay(piles, script).steps).toHaveLength(4);
  expect(replay(piles, script)).toEqual(replay(piles, script));
  expect(replay(piles, reseeded)).not.toEqual(replay(piles, script));
});

it('keeps the later moves after a rewind, until another move is played', () => {
  const rewound = { ...script, shown: 1 };

  expect(withMoves(rewound, [add(1, 2)])).toEqual({ ...script, shown: 2 });
  expect(withMoves(rewound, [add(1, 1)]).moves).toEqual([add(0, 1), add(1, 1)]);
});

it.each([
  ['throw', failsOnTwo, 2, 'not written yet'],
  ['refuse a move', { ...piles, actions: () => [add(0, 1).action] }, 2, 'refused: add one or two'],
  ['fail their audit', { ...piles, audit: ({ left }) => left === 2 && 'odd' }, 3, 'fails: odd'],
  ['cannot set up', { ...piles, setup: fail }, 0, 'not written yet'],
])('replays as far as it can by rules that %s', (_, game, reached, message) => {
  const { steps, error } = replay(game, script);

  expect(steps).toEqual(replay(piles, script).steps.slice(0, reached));
  expect(error.message).toContain(message);
});

it('lets a bot move, or finish the game from the position on show', () => {
  const [{ state }] = replay(piles, script).steps;

  expect(botMove(piles, setup, state, 0, 'normal')).toEqual(add(0, 2));
  expect(playOut(piles, { ...script, shown: 2 })).toEqual({ moves: [add(0, 2), add(1, 2)] });
});

it('gives up on a game that bots never finish', () => {
  const endless = { ...piles, apply() {} };

  expect(playOut(endless, newScript(setup)).error.message).toContain('No end');
});

it('writes short values on one line, and shows what JSON would lose', () => {
  expect(outline({ hand: ['AS', null], turn: undefined })).toBe(
    '{hand: ["AS", null], turn: undefined}',
  );
  expect(outline([{ name: 'x'.repeat(20) }, { name: 'y'.repeat(20) }]).split('\n')).toHaveLength(4);
});

describe('the page, after a reload,', () => {
  function page(game, stored = script) {
    globalThis.sessionStorage = { getItem: () => JSON.stringify(stored) };
    return renderToStaticMarkup(<Workbench games={[game]} />);
  }

  it('shows the position, and an event only to whoever heard it', () => {
    expect(page(piles)).toContain('Seat 1 is to act');
    expect(page(piles).match(/rolled/g)).toHaveLength(1);
  });

  it('shows the outcome', () => {
    expect(page(piles, withMoves(script, [add(1, 1)]))).toMatch(/Seat 1: rank \d, score \d+/);
  });

  it.each(['toAct', 'actions', 'apply', 'view', 'outcome', 'appeal', 'audit'])(
    'shows an error in %s, and still has the state and every move',
    (member) => {
      const html = page({ ...piles, [member]: fail });

      expect(html).toContain('not written yet');
      expect(html).toContain('piles: [');
      expect(html.match(/seat \d: add/g)).toHaveLength(3);
    },
  );

  it('starts afresh if its game has left the catalog', () => {
    expect(page({ ...piles, id: 'heaps' })).not.toContain('seat 0: add');
  });
});
