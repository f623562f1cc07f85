import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from '../../harness/cleanup';
import { Program } from '../../harness/program';
import type { Server } from '../../harness/server';
import type { Load } from '../under-load';

/** The operator's command, run again and again. The last is waited for. */
export function backups({ database }: Server): Load {
  const file = join(scratchFolder('backup').path, 'backup');
  const backUp = async () => {
    const args = ['tools/scripts/turnstone.mjs', 'backup', file];
    const command = new Program(process.execPath, args, {
      env: { ...database.environment, NODE_ENV: 'production', DATABASE_URL: '' },
    });
    await command.says('Wrote');
    await rm(file);
  };
  return () => {
    const ended = new AbortController();
    const running = (async () => {
      while (!ended.signal.aborted) await backUp();
    })();
    const finish = () => {
      ended.abort();
      return running;
    };
    return Promise.resolve({ finish });
  };
}
