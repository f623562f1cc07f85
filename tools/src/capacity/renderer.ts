import { cpuSecondsOf, descendantsOf, megabytesOf } from '../harness/proc';
import type { Server } from '../harness/server';
import { sum } from '../statistics';

/** What the process that renders a node's pages has used. It is the node's only child. */
export function rendererOf({ program }: Server) {
  const pids = descendantsOf(program.pid);
  return {
    cpuSeconds: sum(pids.map(cpuSecondsOf)),
    megabytes: sum(pids.map((pid) => megabytesOf(pid, 'now'))),
  };
}
