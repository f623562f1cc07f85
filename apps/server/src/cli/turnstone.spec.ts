import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const honest = readFileSync('libs/records/test/fixtures/version-1.up-and-down-1.record', 'utf8');
const folder = mkdtempSync(join(tmpdir(), 'turnstone-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** The exit code and the output of the command, as `npm test` has built it. */
function turnstone(words, { cwd = folder, ...env } = {}) {
  const args = [resolve('dist/server/turnstone.js'), ...words];
  const options = { cwd, env: { TURNSTONE_HOME: folder, ...env } };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  return `${status} ${stdout}${stderr}`;
}

function verify(text, ...flags) {
  writeFileSync(join(folder, 'a game.json'), text);
  return turnstone(['verify', 'a game.json', ...flags]);
}

it.each([
  [['--help'], /^0 Usage: turnstone.*start.*admin.*backup.*restore.*verify/s],
  [['strat'], /^2 error: unknown command 'strat'.*Did you mean start/s],
  [['Admin', 'INVITE', 'many'], /^2 error: uses: /],
])('answers %j', (words, answer) => {
  expect(turnstone(words)).toMatch(answer);
});

it('names a folder that it can’t make for the data', () => {
  const DATA_DIR = resolve('package.json/data');

  expect(turnstone(['admin', 'invite'], { DATA_DIR })).toMatch(/^1 .*Can’t make .*DATA_DIR/s);
});

it('says that a restore is about to make a new site', () => {
  const words = ['restore', resolve('package.json')];

  expect(turnstone(words)).toContain(`There is no site in ${join(folder, 'data')} yet`);
});

it('looks for a file where its path was typed, under our npm scripts and under another’s', () => {
  const missing = `There is no file ${join(folder, 'a.backup')}`;

  expect(turnstone(['restore', 'a.backup'], { cwd: '.', INIT_CWD: folder })).toContain(missing);
  expect(turnstone(['restore', 'a.backup'], { INIT_CWD: tmpdir() })).toContain(missing);
});

it('does not run without a flag that npm kept, as it does when PowerShell drops the --', () => {
  const words = ['verify', resolve('package.json')];

  expect(turnstone(words, { npm_config_seed: 'other' })).toMatch(/^2 npm kept --seed for itself/);
});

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
