import { catalog } from '@turnstone/catalog';
import { BadRecord, dealFaults, readRecord, verifyDeal } from '@turnstone/records';
import { openAsBlob, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { BadFlag, runCommand } from './flags';

const USAGE = `Recomputes every shuffle and draw of an exported game. docs/fair-deals.md explains how.

npm run verify -- FILE [flags]

  --commitment HEX  the commitment that you saw before the game
  --seed TEXT       the seed that you sent`;

const NOT_PROVEN = 'This does not prove that nobody looked: the host can see every hand.';

await runCommand(USAGE, async () => {
  const { values: flags, positionals } = parseArgs({
    options: {
      commitment: { type: 'string' },
      seed: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
    allowPositionals: true,
  });
  if (flags.help) {
    console.log(USAGE);
    return;
  }
  const [typed, ...surplus] = positionals;
  if (!typed || surplus.length > 0) throw new BadFlag('Name one file.');
  // npm runs scripts at the root of the project, but a path means what it did where it was typed.
  const path = resolve(process.env.INIT_CWD ?? '.', typed);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new BadFlag(`There is no file ${path}.`);

  const fail = (why: string) => {
    console.error(`Not verified: ${why}.`);
    process.exitCode = 1;
  };
  try {
    const reel = await readRecord(await openAsBlob(path), catalog);
    const verdict = verifyDeal(reel, {
      commitment: flags.commitment?.trim().toLowerCase(),
      seed: flags.seed?.trim(),
    });
    if (!verdict.fair) {
      fail(dealFaults[verdict.fault] + (verdict.seq ? ` (step ${verdict.seq})` : ''));
      return;
    }
    console.log(
      `Verified: all ${verdict.draws} draws follow from the secret and ${verdict.seeds} players’ seeds.`,
    );
    console.log(`Commitment: ${reel.record.commitment}\n${NOT_PROVEN}`);
  } catch (error) {
    if (!(error instanceof BadRecord)) throw error;
    fail(error.message);
  }
});
