import { catalog } from '@turnstone/catalog';
import {
  BadRecord,
  dealFaults,
  readRecord,
  traceThrows,
  verifyDeal,
  type Throw,
  type Verdict,
} from '@turnstone/records';
import { openAsBlob } from 'node:fs';

export interface VerifyOptions {
  commitment?: string;
  seed?: string;
  throws?: boolean;
}

const PARTLY_CHECKED_STATUS = 3;

const NOT_CHECKED = `Not checked: the players’ names, the times and the clocks, and who chose each step. A file is not
signed, so anyone can end it early with a resignation or play other legal moves in it.`;
const PLAYED_ON = 'Nor is the starting position: this game was played on from another.';
const NOT_PROVEN = 'This does not prove that nobody looked: the host can see every hand.';

const NOT_PROVEN_OF_DICE =
  'This does not prove that nobody looked: the host can work out the dice to come.';

function linesOf({ seq, dice }: Throw): string[] {
  return dice.map(
    ({ seat, face, draw, number }) =>
      `Step ${seq}, seat ${seat}: draw ${draw} is ${number}, which leaves ${face - 1} after dividing by 6, so the die is ${face}.`,
  );
}

function findings(verdict: Exclude<Verdict, { fair: false }>, throws: Throw[]): string {
  const [chance, followed] =
    throws.length > 0
      ? [`${throws.length} throws`, 'the play followed the dice']
      : [`${verdict.draws} draws`, 'the cards followed the draws'];
  const deal = `all ${chance} follow from the secret and ${verdict.seeds} players’ seeds`;
  if (verdict.fair) {
    return `Verified: ${deal}.\nEvery step was allowed, ${followed}, and the game ends with the result given.`;
  }
  const { first, last } = verdict.unchecked;
  const steps = first === last ? `at step ${first}` : `from step ${first} to step ${last}`;
  return `Partly checked: the deal holds, as ${deal}.\nBut play ${steps} was under other rules than this version’s. It could not be checked, nor\ncould a result that rests on it.`;
}

/** Prints what an exported game proves, and sets the exit code. docs/fair-deals.md explains how. */
export async function verify(path: string, flags: VerifyOptions): Promise<void> {
  const fail = (why: string) => {
    console.error(`Not verified: ${why}.`);
    process.exitCode = 1;
  };
  try {
    const replay = await readRecord(await openAsBlob(path), catalog);
    const verdict = verifyDeal(replay, {
      commitment: flags.commitment?.trim().toLowerCase(),
      seed: flags.seed?.trim(),
    });
    if (verdict.fair === false) {
      fail(dealFaults[verdict.fault] + (verdict.seq ? ` (step ${verdict.seq})` : ''));
      return;
    }
    const { commitment, branched } = replay.record;
    const { throws } = traceThrows(replay);
    const listed = flags.throws ? throws.flatMap(linesOf) : [];
    const caveats = [
      NOT_CHECKED,
      ...(branched ? [PLAYED_ON] : []),
      replay.game.diceIn ? NOT_PROVEN_OF_DICE : NOT_PROVEN,
    ];
    console.log(
      [...listed, findings(verdict, throws), `Commitment: ${commitment}`, ...caveats].join('\n'),
    );
    if (!verdict.fair) process.exitCode = PARTLY_CHECKED_STATUS;
  } catch (error) {
    if (!(error instanceof BadRecord)) throw error;
    fail(error.message);
  }
}
