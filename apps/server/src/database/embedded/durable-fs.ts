import { NodeFS } from '@electric-sql/pglite/nodefs';
import fs from 'node:fs';
import { syncPath } from '../sync-path';

/** The part of Emscripten's file system that we lean on. */
interface Emscripten {
  FS: { streams: (Stream | null)[] };
  NODEFS: {
    realPath(node: unknown): string;
    stream_ops: {
      write: (...given: unknown[]) => number;
      fsync?: (stream: Stream) => number;
    };
  };
}

interface Stream {
  /** Node's descriptor. A directory has none. */
  nfd?: number;
  node: unknown;
}

/** Emscripten's own file system answers every fsync without doing it. This one does it. */
export class DurableFS extends NodeFS {
  private emscripten?: Emscripten;

  /** `beforeWrite` throws to keep a write from happening. */
  constructor(
    directory: string,
    private readonly beforeWrite: () => void,
  ) {
    super(directory);
  }

  override async init(...given: Parameters<NodeFS['init']>) {
    const ready = await super.init(...given);
    ready.emscriptenOpts.preRun?.push((module) => this.amend(module));
    return ready;
  }

  /** Closes the files of a PostgreSQL that can't close them itself. */
  abandon(): void {
    const streams = this.emscripten?.FS.streams.splice(0) ?? [];
    for (const descriptor of new Set(streams.map((stream) => stream?.nfd))) {
      if (descriptor !== undefined) fs.closeSync(descriptor);
    }
  }

  private amend(emscripten: Emscripten): void {
    this.emscripten = emscripten;
    const { NODEFS } = emscripten;
    const { write } = NODEFS.stream_ops;
    NODEFS.stream_ops.write = (...given) => {
      this.beforeWrite();
      return write(...given);
    };
    NODEFS.stream_ops.fsync = ({ nfd, node }) => {
      if (nfd === undefined) syncPath(NODEFS.realPath(node));
      else fs.fsyncSync(nfd);
      return 0;
    };
  }
}
