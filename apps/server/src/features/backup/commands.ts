import { join } from 'node:path';
import { runCommand } from '../../platform/operator';
import { giveWayAsProcess } from '../../platform/process';
import { readSettings } from '../../platform/settings';
import { backUp } from './back-up';
import { stampOf, type Contents } from './backup-file';
import { restore } from './restore';

function summary({ rows }: Contents): string {
  const count = (table: string) => rows.get(table) ?? 0;
  return `players: ${count('Player')}, tables: ${count('Table')}`;
}

/** `turnstone backup`: to `file`, or else to a new one in `folder`. */
export function backUpTo(
  folder: string,
  file = join(folder, `turnstone-${stampOf(new Date())}.backup`),
): Promise<never> {
  // Reading the backup through takes a core for a while, which a site on this machine may need.
  giveWayAsProcess();
  return runCommand(
    async () => `Wrote ${file} (${summary(await backUp(readSettings(process.env), file))})`,
  );
}

/** `turnstone restore`. */
export function restoreFrom(file: string, flags: { replace?: boolean }): Promise<never> {
  return runCommand(async () => {
    const restored = await restore(readSettings(process.env), file, flags);
    return [
      `Restored the backup of ${restored.takenAt} (${summary(restored)})`,
      ...restored.leftOut.map(
        (table) => `Left out ${table}, which is not one of Turnstone's tables`,
      ),
    ].join('\n');
  });
}
