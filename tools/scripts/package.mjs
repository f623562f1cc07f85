import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { assemble, PACKAGE } from './assemble.mjs';
import { aside, run } from './workspace.mjs';

await assemble();

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const archive = join('dist', `${name}-${version}.tar.gz`);
// Otherwise macOS's tar adds a ._ file beside each one that has attributes.
const env = { ...process.env, COPYFILE_DISABLE: '1' };
run('tar', ['-czf', archive, '-C', 'dist', basename(PACKAGE)], { ...aside, env });

const megabytes = (paths) => {
  const files = paths.map((path) => statSync(path)).filter((stats) => stats.isFile());
  return Math.round(files.reduce((sum, { size }) => sum + size, 0) / 1e6);
};
const unpacked = readdirSync(PACKAGE, { recursive: true }).map((path) => join(PACKAGE, path));
console.error(`The archive is ${megabytes([archive])} MB, and ${megabytes(unpacked)} MB unpacked.`);
console.log(archive);
