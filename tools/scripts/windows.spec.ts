import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSettings } from './settings-file.mjs';

describe('a command whose -- was dropped, as PowerShell does', () => {
  const GAME = 'libs/records/test/fixtures/version-1.up-and-down-1.record';

  it.each([
    [`verify ${GAME} --commitment=00 --seed=other`, '--commitment, --seed'],
    ['simulate --game underlings --games=1', '--game, --games'],
  ])('does not run without its flags: %s', (command, lost) => {
    const ran = spawnSync(`npm run --silent ${command}`, { shell: true, encoding: 'utf8' });

    expect(ran).toMatchObject({ status: 2, stdout: '' });
    expect(ran.stderr).toContain(`npm kept ${lost} for itself`);
  });
});

describe('settings that Windows PowerShell wrote, in UTF-16,', () => {
  const folder = mkdtempSync(join(tmpdir(), 'turnstone-settings-'));
  const wide = (text) => Buffer.from(text, 'utf16le');
  afterAll(() => rmSync(folder, { recursive: true }));

  function loaded(...parts) {
    const environment = {};
    writeFileSync(join(folder, '.env'), Buffer.concat(parts));
    loadSettings(join(folder, '.env'), environment);
    return environment;
  }

  it('are read', () => {
    expect(loaded(wide('\uFEFFDATA_DIR=D:\\Spiele für alle\r\n'))).toEqual({
      DATA_DIR: 'D:\\Spiele für alle',
    });
  });

  it('are refused, not passed over, at the end of a file in UTF-8', () => {
    expect(() => loaded(Buffer.from('PORT=1\n'), wide('DATABASE_URL=postgres://a\r\n'))).toThrow(
      'Save it as UTF-8',
    );
  });
});
