import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** The projects whose tests `npm test -- --affected` would run after a change to `file`. */
function affectedBy(file) {
  const show = ['show', 'projects', '--affected', `--files=${file}`, '--json'];
  const nx = ['node_modules/nx/dist/bin/nx.js', ...show];
  return JSON.parse(execFileSync(process.execPath, nx, { cwd: root, encoding: 'utf8' }));
}

describe('affected tests', () => {
  it.each([
    ['underlings', 'up-and-down'],
    ['up-and-down', 'underlings'],
  ])('a change to %s selects its board and the site, but not %s', (game, other) => {
    const affected = affectedBy(`libs/games/${game}/src/index.ts`);

    expect(affected).toEqual(expect.arrayContaining([game, `${game}-board`, 'server', 'e2e']));
    expect(affected).not.toContain(other);
    expect(affected).not.toContain(`${other}-board`);
    expect(affected).not.toContain('engine');
  });

  it.each([
    ['libs/engine/src/game.ts', ['underlings', 'up-and-down', 'server']],
    ['prisma/schema.prisma', ['server', 'tools']],
    ['docs/api.md', ['contracts']],
    ['deploy/nginx.conf', ['deploy']],
    ['tools/scripts/package.mjs', ['deploy']],
    ['jest.preset.mjs', ['engine', 'underlings', 'web']],
  ])('a change to %s selects what stands on it', (file, projects) => {
    expect(affectedBy(file)).toEqual(expect.arrayContaining(projects));
  });

  it('a change to the README selects nothing', () => {
    expect(affectedBy('README.md')).toEqual([]);
  });
});
