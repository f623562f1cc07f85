import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { assemble } from './assemble.mjs';

// npm's `prepare`, which builds the package in npm's own clone when Turnstone is installed from git.
// In a checkout, .npmrc's ignore-scripts keeps `npm ci` from running it.

const { npm_config_global_prefix: prefix = '', npm_config_cache: cache = '' } = process.env;
const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/turnstone');

// With -g, npm makes the package's folder a link to the clone. It would then unpack the package through
// that link, delete the clone and report success.
const isLinkToClone =
  existsSync(installed) &&
  lstatSync(installed).isSymbolicLink() &&
  realpathSync(installed) === process.cwd() &&
  process.cwd().startsWith(realpathSync(cache));
if (isLinkToClone) {
  unlinkSync(installed);
  mkdirSync(installed);
}

// These are about the host's install, and would derail the `npm ci` of the build.
for (const flag of ['global', 'location', 'allow_scripts'])
  delete process.env[`npm_config_${flag}`];
await assemble();
