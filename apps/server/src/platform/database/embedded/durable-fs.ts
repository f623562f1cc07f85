import { NodeFS } from '@electric-sql/pglite/nodefs';
import fs from 'node:fs';
import { syncReadOnly } from '../sync-path';

/** The part of Emscripten's file system that we lean on. */
interface Emscripten {
  FS: { streams: (Stream | null)[] };
  NODEFS: {
    realPath(node: unknown): string;
    stream_ops: {
      write: (...given: unknown[]) => number;
      fsync?: (stream: Required<Stream>) => number;
    };
  };
}

interface Stream {
  /** Node's descriptor, for a directory too. Only what is not on our disk has none. */
  nfd?: number;
  isWrite: boolean;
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
    NODEFS.stream_ops.fsync = ({ nfd, isWrite, node }) => {
      if (isWrite) fs.fsyncSync(nfd);
      else syncReadOnly(nfd, NODEFS.realPath(node));
      return 0;
    };
  }
}
