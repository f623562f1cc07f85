import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

function nx(...args) {
  const command = ['node_modules/nx/dist/bin/nx.js', ...args];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
}

const TARGETS = 'build,lint,typecheck,test,e2e,e2e-browsers,e2e-deployment';

/** The tasks that `nx affected` selects after a change to `file`, as `project:target`. */
function affectedBy(file) {
  const { affected } = nx(
    'affected',
    `--targets=${TARGETS}`,
    `--files=${file}`,
    '--explain=stdout',
  );
  return Object.keys(affected).sort();
}

const projects = Object.values(nx('graph', '--print').graph.nodes).map(({ data }) => data);
const games = projects.filter(({ tags }) => tags.includes('type:game')).map(({ name }) => name);

const ownerOf = (task) => projects.find(({ name }) => task.startsWith(`${name}:`));
const belongsToAGame = (task) => ownerOf(task).tags.some((tag) => tag.startsWith('game:'));
const tasksOf = (project, targets) => targets.map((target) => `${project}:${target}`);

it('finds the games', () => {
  expect(games).toEqual(expect.arrayContaining(['underlings', 'up-and-down']));
});

describe.each(games)('a change to %s', (game) => {
  // A game may have no board or browser tests yet.
  const [rulesTasks, boardTasks, browserTasks] = [game, `${game}-board`, `${game}-e2e`].map((one) =>
    tasksOf(one, Object.keys(projects.find(({ name }) => name === one)?.targets ?? {})),
  );

  it('in its rules selects its own tasks and the site’s, and no other game’s', () => {
    const affected = affectedBy(`libs/games/${game}/src/index.ts`);

    expect(affected.filter(belongsToAGame)).toEqual(
      [...rulesTasks, ...boardTasks, ...browserTasks].sort(),
    );
    expect(affected).toEqual(expect.arrayContaining(['server:test', 'web:test', 'e2e:e2e']));
    expect(affected).not.toContain('engine:test');
  });

  if (boardTasks.length === 0) return;

  it('in its board selects neither its rules, nor the server, nor another game', () => {
    const affected = affectedBy(`libs/boards/${game}/src/index.ts`);

    expect(affected.filter(belongsToAGame)).toEqual([...boardTasks, ...browserTasks].sort());
    expect(affected).toEqual(expect.arrayContaining(['web:build', 'web:test', 'e2e:e2e']));
    expect(affected.filter((task) => task.startsWith('server:'))).toEqual([]);
  });
});

describe('a change outside the games', () => {
  const tagged = (tag) => projects.filter(({ tags }) => tags.includes(tag)).map(({ name }) => name);
  const browserTests = tagged('type:e2e')
    .filter((name) => name.endsWith('-e2e'))
    .map((name) => `${name}:e2e`);

  it.each([
    ['libs/engine/src/game.ts', [...games.map((game) => `${game}:test`), 'server:build']],
    ['libs/ui/test/render.tsx', tagged('type:board').map((board) => `${board}:test`)],
    ['apps/web/next.config.mjs', ['web:build', ...browserTests]],
    ['apps/e2e/src/conformance/index.ts', browserTests],
    ['prisma/schema.prisma', ['server:typecheck', 'server:test', 'tools:test', ...browserTests]],
    ['docs/api.md', ['contracts:test']],
    ['deploy/nginx.conf', ['deploy:e2e-deployment']],
    ['tools/scripts/package.mjs', ['deploy:e2e-deployment']],
    ['jest.preset.mjs', ['engine:test', 'web:test']],
  ])('in %s selects what depends on it', (file, tasks) => {
    expect(affectedBy(file)).toEqual(expect.arrayContaining(tasks));
  });

  it('in a spec file selects nothing in the projects that depend on its project', () => {
    expect(affectedBy('libs/engine/src/game.spec.ts')).toEqual([
      ...tasksOf('engine', ['lint', 'test']),
      ...tasksOf('workspace', ['lint', 'test']),
    ]);
  });

  it('in the README selects only the check of its format', () => {
    expect(affectedBy('README.md')).toEqual(['workspace:lint']);
  });
});

function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !['node_modules', '.next'].includes(name))
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory() ? filesIn(path) : path;
    });
}

describe('no file escapes its checks:', () => {
  const files = ['apps', 'libs', 'tools', 'deploy'].flatMap(filesIn);
  const innermostFirst = projects.toSorted((a, b) => b.root.length - a.root.length);
  const projectOf = (file) => innermostFirst.find(({ root }) => file.startsWith(`${root}/`));

  it.each([
    ['lint', /\.(tsx?|m?js)$/],
    ['typecheck', /^(?!apps\/e2e\/).*\/src\/.*\.tsx?$/],
    ['test', /^(?!deploy\/).*\.spec\.tsx?$/],
    ['e2e', /\.e2e\.ts$/],
  ])('a project with files to %s has that target', (target, pattern) => {
    // A game's author may do without lint and a type check of its own.
    const isExcused = (file) =>
      /lint|typecheck/.test(target) && /^libs\/(games|boards)\//.test(file);
    const covered = files.filter((file) => pattern.test(file) && !isExcused(file));

    expect(covered).not.toEqual([]);
    expect(covered.filter((file) => !projectOf(file)?.targets[target])).toEqual([]);
  });
});
