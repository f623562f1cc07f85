import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import fs from 'node:fs';
import { dirname, join } from 'node:path';

const startParams = [
  ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
  ...['-c', 'wal_sync_method=fsync'],
  ...['-c', 'shared_buffers=16MB'],
];

/** Opens a PGlite that syncs every commit to disk, creating it first if need be. */
export async function openDurably(directory: string): Promise<PGlite> {
  if (!fs.existsSync(directory)) await create(directory);
  return PGlite.create({ fs: new DurableFS(directory), startParams });
}

/** Builds the database under another name, so that a kill can't leave one that is half made. */
async function create(directory: string): Promise<void> {
  const draft = `${directory}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create({ fs: new NodeFS(draft), startParams })).close();
  for (const file of fs.readdirSync(draft, { recursive: true, encoding: 'utf8' })) {
    syncPath(join(draft, file));
  }
  syncPath(draft);
  fs.renameSync(draft, directory);
  syncPath(dirname(directory));
}

/** The part of Emscripten's file system that we lean on. */
interface EmscriptenNodeFS {
  realPath(node: unknown): string;
  stream_ops: { fsync?(stream: { nfd?: number; node: unknown }): number };
}

/** Emscripten's own file system answers every fsync without doing it. */
class DurableFS extends NodeFS {
  override async init(...given: Parameters<NodeFS['init']>) {
    const ready = await super.init(...given);
    ready.emscriptenOpts.preRun?.push((module) => {
      const { NODEFS } = module as unknown as { NODEFS: EmscriptenNodeFS };
      NODEFS.stream_ops.fsync = ({ nfd, node }) => {
        if (nfd === undefined) syncPath(NODEFS.realPath(node));
        else fs.fsyncSync(nfd);
        return 0;
      };
    });
    return ready;
  }
}

function syncPath(path: string): void {
  const isDirectory = fs.statSync(path).isDirectory();
  // Windows journals its directories, and can't open them.
  if (isDirectory && process.platform === 'win32') return;
  const descriptor = fs.openSync(path, isDirectory ? 'r' : 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
