#!/usr/bin/env -S node --v8-pool-size=0
import { existsSync } from 'node:fs';

// The command that npm links when it installs Turnstone from git. `prepare` has built the package.
const command = new URL('../../dist/turnstone/bin/turnstone', import.meta.url);
if (!existsSync(command)) {
  console.error(
    'Turnstone was installed without being built. Install it again, and let npm run its',
  );
  console.error(
    '`prepare` script: add --ignore-scripts=false. In a checkout, run `npm run package`.',
  );
  process.exit(1);
}
await import(command);
