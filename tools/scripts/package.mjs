import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, npm } from './prepare.mjs';
import { aside, run } from './workspace.mjs';

// Packs the built site with the packages that it needs to run. They are all plain JavaScript or
// WebAssembly, so the archive runs wherever Node does.

const CONTENTS = [
  'dist/server',
  'apps/web/.next',
  'apps/web/public',
  'apps/web/next.config.mjs',
  'prisma/migrations',
  'tools/scripts/settings-file.mjs',
  'docs',
  '.env.example',
  'CHANGELOG.md',
  'LICENSE',
  'NOTICE.md',
];
/** What Next keeps only for building again. */
const LEFT_OUT = /\.next[\\/](cache|dev)$/;

const LAUNCHER = `import { fileURLToPath } from 'node:url';
import { loadSettings } from './tools/scripts/settings-file.mjs';

process.chdir(fileURLToPath(new URL('.', import.meta.url)));
loadSettings();
process.env.NODE_ENV = 'production';
const [name] = process.argv.splice(2, 1);
await import(\`./dist/server/\${name}.js\`);
`;

await build();
const { name, version, license, type, engines, dependencies } = JSON.parse(
  readFileSync('package.json', 'utf8'),
);
const folder = join('dist', name);
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);

for (const file of ['package.json', 'package-lock.json']) cpSync(file, join(folder, file));
npm(['ci', '--omit=dev', '--omit=optional', '--prefer-offline', '--no-audit', '--no-fund'], folder);
rmSync(join(folder, 'package-lock.json'));

const scripts = {
  start: 'node --v8-pool-size=0 run.mjs main',
  lan: 'node --v8-pool-size=0 run.mjs main --lan',
  admin: 'node run.mjs admin',
  backup: 'node run.mjs backups backup',
  restore: 'node run.mjs backups restore',
};
const manifest = { name, version, license, private: true, type, engines, scripts, dependencies };
writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
writeFileSync(join(folder, 'run.mjs'), LAUNCHER);
for (const path of CONTENTS) {
  cpSync(path, join(folder, path), {
    recursive: true,
    verbatimSymlinks: true,
    filter: (source) => !LEFT_OUT.test(source),
  });
}

const archive = join('dist', `${name}-${version}.tar.gz`);
// Otherwise macOS's tar adds a ._ file beside each one that has attributes.
const env = { ...process.env, COPYFILE_DISABLE: '1' };
run('tar', ['-czf', archive, '-C', 'dist', basename(folder)], { ...aside, env });
rmSync(folder, { recursive: true });
console.log(archive);
