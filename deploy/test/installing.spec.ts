import { upAndDown } from '@turnstone/up-and-down';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { http } from '../../apps/server/test/by-hand';
import { Person } from '../../apps/server/test/person';
import { playOn } from '../../apps/server/test/playing';
import { Installation, VERSION } from './installation';

/** From git, npm installs every development package and builds the site. */
const INSTALL_MS = 900_000;

const ways = [
  ['the archive', (installation) => installation.fromArchive()],
  ['git', (installation) => installation.fromGit()],
  ['git, with -g', (installation) => installation.fromGit('-g')],
];

describe.each(process.env.FULL ? ways : ways.slice(0, 2))('installed from %s', (_, install) => {
  let [installation, files, node] = [];
  const filesNow = () => readdirSync(installation.path, { recursive: true });

  beforeAll(async () => {
    installation = new Installation();
    install(installation);
    files = filesNow();
    node = await installation.start({ BOT_PAUSE_MS: '0', BOT_THINK_MS: '5' });
  }, INSTALL_MS);
  afterAll(() => installation.remove());

  it('takes under 150 MB of disk, with licences and no source maps or native code', () => {
    const kilobytes = parseInt(execFileSync('du', ['-sk', installation.path]).toString());
    const named = (pattern) => files.filter((file) => pattern.test(file));

    expect(kilobytes * 1024).toBeLessThan(150e6);
    expect(named(/\.(map|node)$/)).toEqual([]);
    expect(named(/(licenses\/lucide-react|node_modules\/express)\/LICENSE$/)).toHaveLength(2);
  });

  it('knows its version, and runs with the flags of `npm start`', async () => {
    expect(await installation.run(['--version'])).toBe(`${VERSION}\n`);
    expect(readFileSync(`/proc/${node.program.pid}/cmdline`, 'utf8')).toContain('--v8-pool-size=0');
  });

  it('serves its pages with all that they load', async () => {
    for (const path of ['/', '/t/none/replay', '/games/hearts/rules', '/api/docs']) {
      const { status, body } = await http(node, `GET ${path}`);
      const loaded = [...body.matchAll(/(?:src|href)="(\/[^"]+\.(?:js|css|svg))"/g)];
      const statuses = await Promise.all(
        loaded.map(async ([, file]) => (await http(node, `GET ${file}`)).status),
      );
      expect([path, status, new Set(statuses)]).toEqual([path, 200, new Set([200])]);
    }
  });

  it('plays a game against a hard bot, and verifies it', async () => {
    const ann = await Person.member(node, 'Ann');
    const id = await ann.create({ game: upAndDown.id, seats: ['me', 'bot:hard'] });

    expect((await playOn(id, [ann], { bots: () => setTimeout(10) })).result.by).toBe('rules');

    const record = await ann.at(id, 'GET /api/tables/:id/export');
    writeFileSync(join(installation.desk, 'game.json'), JSON.stringify(record));
    expect(await installation.run(['verify', 'game.json'])).toMatch(/^Verified/);
  });

  it('makes an admin, and restores its backup into another home', async () => {
    expect(await installation.run(['admin', 'grant', 'Ann'])).toBe('Ann is an admin now\n');
    const [, file] = /^Wrote (.*) \(/.exec(await installation.run(['backup']));

    expect(await installation.run(['restore', file], { TURNSTONE_HOME: 'copy' })).toContain(
      'players: 1, tables: 1',
    );
    expect(readdirSync(join(installation.desk, 'copy/data'))).toContain('database');
  });

  it('has written to the user’s home, and nothing to its own folder', async () => {
    await node.program.end('SIGTERM');

    expect(node.program.output).toContain(`Its data is in ${installation.home}/.turnstone/data`);
    expect(readdirSync(join(installation.home, '.turnstone'))).toEqual(['backups', 'data']);
    expect(filesNow()).toEqual(files);
  });
});
