import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { assemble } from './assemble.mjs';

// npm's `prepare`, which builds the package in npm's own clone when Turnstone is installed from git.
// In a checkout, .npmrc's ignore-scripts keeps `npm ci` from running it.

const { npm_config_global_prefix: prefix = '', npm_config_cache: cache = '' } = process.env;
const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/turnstone');
const isHere = (path) => existsSync(path) && process.cwd().startsWith(realpathSync(path));

// With -g, npm links to the clone in its cache, deletes the clone and reports success.
if (isHere(cache) && isHere(installed)) {
  console.error('With -g, npm needs one more flag: npm install -g --install-links <git URL>');
  process.exit(1);
}

// These are about the host's install, and would derail the `npm ci` of the build.
for (const flag of ['global', 'location', 'allow_scripts'])
  delete process.env[`npm_config_${flag}`];
await assemble();
