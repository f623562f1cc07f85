import { spawnSync, type SpawnSyncOptions } from 'node:child_process';

/**
 * With a limit of 0, the kernel fails a process's every write to a file, as on a full disk. Unlike
 * a small file system, that needs no privileges.
 */
export function limitFileSize(
  pid: number,
  limit: 0 | 'unlimited',
  owner: Pick<SpawnSyncOptions, 'uid' | 'gid'> = {},
): void {
  // It fails for a process that has just ended, which does no harm.
  const { error } = spawnSync('prlimit', [`--pid=${pid}`, `--fsize=${limit}:`], owner);
  if (error) throw new Error('Filling the disk needs prlimit, of util-linux', { cause: error });
}
