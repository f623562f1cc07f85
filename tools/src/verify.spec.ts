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
    /^0 Verified: all \d+ draws.*can see every hand/s,
  );
});

it('fails a tampered game, and a file that is none', () => {
  expect(verify(honest.replace('"seed":"hanako"', '"seed":"host"'))).toMatch(
    /^1 Not verified: a draw .* \(step 1\)/,
  );
  expect(verify('{}')).toMatch(/^1 Not verified: the file is not a game/);
});
