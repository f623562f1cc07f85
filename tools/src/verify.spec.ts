import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const honest = readFileSync('libs/records/test/fixtures/version-1.up-and-down-1.record', 'utf8');
const folder = mkdtempSync(join(tmpdir(), 'turnstone-'));
afterAll(() => rmSync(folder, { recursive: true }));

function verify(text, ...flags) {
  writeFileSync(join(folder, 'a game.json'), text);
  const args = ['tools/scripts/tool.mjs', 'verify', 'a game.json', ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    env: { ...process.env, INIT_CWD: folder },
  });
  return `${status} ${stdout}${stderr}`;
}

it('verifies an honest game, and says what that does not prove', () => {
  expect(verify(honest, '--seed', 'hanako')).toMatch(
    /^0 Verified: all \d+ draws.*result given.*Not checked: the players’ names.*can see every hand/s,
  );
});

it('lists the throws of a game of dice', () => {
  const match = readFileSync('libs/records/test/fixtures/version-1.backgammon-1.record', 'utf8');

  expect(verify(match, '--throws')).toMatch(
    /^0 Step 1, seat 0: draw 0 is \d+.*\nVerified: all \d+ throws.*the dice to come/s,
  );
});

it('fails a tampered game, and a file that is none', () => {
  expect(verify(honest.replace('"seed":"hanako"', '"seed":"host"'))).toMatch(
    /^1 Not verified: a draw .* \(step 1\)/,
  );
  expect(verify('{}')).toMatch(/^1 Not verified: the file is not a game/);
});

it('fails a game with another result', () => {
  const record = JSON.parse(honest);
  record.result.standings.reverse();

  expect(verify(JSON.stringify(record))).toMatch(/^1 Not verified: the result is not/);
});

it('neither verifies nor fails moves that were played under other rules', () => {
  const record = JSON.parse(honest);
  record.steps[40].rulesVersion = 1000;

  expect(verify(JSON.stringify(record))).toMatch(
    /^3 Partly checked: the deal holds.*from step 41 to step 99/s,
  );
});
