import { giveWayAsProcess, STOP_SIGNALS } from '../../platform/process';

// What a site's child process runs to write a backup to its standard output.

giveWayAsProcess();
// A signal to the whole site is for the server, which then ends this process.
for (const signal of STOP_SIGNALS) process.on(signal, () => undefined);

const { DATA_DIR = '', DATABASE_URL } = process.env;
try {
  // Only now, since loading takes a while too.
  const [{ Logger }, { dumpInUse }] = await Promise.all([
    import('@nestjs/common'),
    import('./dump'),
  ]);
  // It would write into the backup.
  Logger.overrideLogger(false);
  await dumpInUse({ DATA_DIR, DATABASE_URL }, process.stdout);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
