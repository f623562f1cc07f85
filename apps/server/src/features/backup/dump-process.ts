import { dumpInUse } from './dump';

// What a site's child process runs to write a backup to its standard output.

// A signal to the whole site is for the server, which then ends this process.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);

const { DATA_DIR = '', DATABASE_URL } = process.env;
try {
  await dumpInUse({ DATA_DIR, DATABASE_URL }, process.stdout);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
