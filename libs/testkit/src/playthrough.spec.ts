import { jest } from '@jest/globals';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { playthrough, type Plan } from '.';
import { afterwards, type Flaw } from '../test/flaws';
import { highHand } from '../test/high-hand';

const plan: Plan = { seed: 1, seats: ['purposeful', 'random'] };
const folder = mkdtempSync(join(tmpdir(), 'turnstone-playthrough-'));
const file = pathToFileURL(join(folder, 'game.txt'));
const replay = (change: Flaw) => playthrough({ ...highHand, ...change }, plan, file);

beforeAll(() => writeFileSync(file, replay({}).played));
afterAll(() => rmSync(folder, { recursive: true }));

it('writes each move with the events that follow, and who hears them', () => {
  expect(replay({}).played).toMatch(
    /^seat \d: swap card=(\d+) \(1 of 3\)\n {4}swapped gave=\1 got=\d+ \(heard only=\d\)$/m,
  );
});

it('keeps to the written moves when only the rule of thumb changes', () => {
  const { played, kept } = replay({ appeal: () => (action) => -highHand.appeal()(action) });
  expect(played).toBe(kept);
});

it.each<[string, Flaw]>([
  ['what happens', afterwards((_, table) => table.emit({ type: 'stood' }))],
  ['what is allowed', { actions: (state, seat) => highHand.actions(state, seat).slice(1) }],
  ['who wins', { outcome: (state) => highHand.outcome(state) && { kind: 'everybody-lost' } }],
])('differs when a rule changes %s', (_, change) => {
  const { played, kept } = replay(change);
  expect(played).not.toBe(kept);
});

it('is written anew after a change of the rules only if their version has gone up', () => {
  const environment = jest.replaceProperty(process, 'env', { UPDATE_PLAYTHROUGHS: '1' });
  const fix = afterwards((_, table) => table.emit({ type: 'stood' }));
  const old = readFileSync(file, 'utf8');
  try {
    expect(() => replay(fix)).toThrow('raise its rulesVersion');
    expect(readFileSync(file, 'utf8')).toBe(old);

    const { played } = replay({ ...fix, rulesVersion: 2 });

    expect(played).toContain('rules version 2');
    expect(readFileSync(file, 'utf8')).toBe(played);
  } finally {
    environment.restore();
    writeFileSync(file, old);
  }
});
