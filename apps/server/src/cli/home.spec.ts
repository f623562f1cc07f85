import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { settleHome } from './home';

const scratch = mkdtempSync(join(tmpdir(), 'turnstone-home-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Settles among these files, and tells where things are, from the folder that holds them all. */
function settle(files, environment = {}) {
  const root = mkdtempSync(join(scratch, 'machine-'));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const [program, user, current] = ['program', 'ann', 'here'].map((name) => join(root, name));
  const { backups, warnings } = settleHome(environment, { program, user, current });
  return {
    data: relative(root, environment.DATA_DIR),
    backups: relative(root, backups),
    port: environment.PORT,
    warned: warnings.length > 0,
  };
}

it('keeps data and backups in the user’s home, and reads no settings of the current folder', () => {
  expect(settle({ 'here/.env': 'PORT=1' }, { DATA_DIR: ' ' })).toEqual({
    data: 'ann/.turnstone/data',
    backups: 'ann/.turnstone/backups',
    warned: false,
  });
});

it('takes a path from where it was typed, or from the file that holds it', () => {
  const files = { 'ann/.turnstone/.env': 'DATA_DIR=ignored\nBACKUP_DIR=../safe' };

  expect(settle(files, { DATA_DIR: 'club' })).toMatchObject({
    data: 'here/club',
    backups: 'ann/safe',
  });
});

it('looks nowhere but in a home that was chosen', () => {
  const files = { 'here/club/.env': 'PORT=1', 'program/.env': 'PORT=2', 'program/data/lock': '' };

  expect(settle(files, { TURNSTONE_HOME: 'club' })).toEqual({
    data: 'here/club/data',
    backups: 'here/club/backups',
    port: '1',
    warned: false,
  });
});

describe('an archive that was run as 0.1.0 was', () => {
  it('keeps its data and its settings, with a warning', () => {
    expect(settle({ 'program/data/lock': '', 'program/.env': 'PORT=2' })).toMatchObject({
      data: 'program/data',
      port: '2',
      warned: true,
    });
  });

  it('keeps the folder that its settings name', () => {
    expect(settle({ 'program/.env': 'DATA_DIR=../program-data' })).toMatchObject({
      data: 'program-data',
      warned: false,
    });
  });

  it('does not guess between two sites', () => {
    expect(() => settle({ 'program/data/lock': '', 'ann/.turnstone/data/lock': '' })).toThrow(
      /There is data in both .* Choose one with DATA_DIR/,
    );
  });
});
