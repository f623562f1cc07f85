import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSettings } from './settings-file';

const folder = mkdtempSync(join(tmpdir(), 'turnstone-settings-'));
afterAll(() => rmSync(folder, { recursive: true }));

function loaded(text, environment = {}) {
  writeFileSync(join(folder, '.env'), text);
  loadSettings(join(folder, '.env'), environment);
  return environment;
}

it.each([
  ['plainly', 'PORT=4000\nDATA_DIR=my games\n'],
  ['with a byte-order mark and Windows line ends', '\uFEFFPORT=4000\r\nDATA_DIR=my games\r\n'],
  ['with stray spaces and no last line end', 'PORT = 4000 \n DATA_DIR= my games'],
  [
    'with comments, blank lines and quotes',
    '# Ours\n\nPORT=4000\n\n# HOST=::\nDATA_DIR="my games"\n',
  ],
])('reads settings that were saved %s', (_, text) => {
  expect(loaded(text)).toEqual({ PORT: '4000', DATA_DIR: 'my games' });
});

it('lets the environment outrank the file, even with an empty value', () => {
  const environment = { PORT: '1', DATABASE_URL: '' };
  expect(loaded('PORT=2\nDATABASE_URL=postgres://a\n', { ...environment })).toEqual(environment);
});

describe('settings that Windows PowerShell wrote, in UTF-16,', () => {
  const wide = (text) => Buffer.from(text, 'utf16le');

  it('are read', () => {
    expect(loaded(wide('\uFEFFDATA_DIR=D:\\Spiele für alle\r\n'))).toEqual({
      DATA_DIR: 'D:\\Spiele für alle',
    });
  });

  it('are refused, not passed over, at the end of a file in UTF-8', () => {
    const mixed = Buffer.concat([Buffer.from('PORT=1\n'), wide('DATABASE_URL=postgres://a\r\n')]);

    expect(() => loaded(mixed)).toThrow('Save it as UTF-8');
  });
});
