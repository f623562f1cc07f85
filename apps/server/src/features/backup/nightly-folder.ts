import { readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { mustHaveRoom } from '../../platform/database';
import { stampOf } from './backup-file';
import { DRAFT_ENDING, makeFolder } from './write-backup';

/**
 * One site's nightly backups, in a folder that may hold anything else. Their names carry the site's
 * mark, so that a site which was started afresh never deletes those of the one that was lost.
 */
export class NightlyFolder {
  private readonly ownName: RegExp;

  /** `mark` is of letters and digits. */
  constructor(
    private readonly path: string,
    private readonly mark: string,
  ) {
    this.ownName = new RegExp(`^nightly-[\\d-]{10}T\\d{6}Z-${mark}\\.backup$`);
  }

  fileAt(time: Date): string {
    return join(this.path, `nightly-${stampOf(time)}-${this.mark}.backup`);
  }

  /** Clears away what a kill left half written, and throws unless `bytes` more will fit. */
  async prepareFor(bytes: number): Promise<void> {
    await makeFolder(this.path);
    const drafts = (await readdir(this.path)).filter(
      (name) => DRAFT_ENDING.test(name) && this.ownName.test(name.replace(DRAFT_ENDING, '')),
    );
    await this.remove(drafts);
    await mustHaveRoom(this.path, bytes);
  }

  /** Keeps `count` in all. `newest` stays even if a wrong clock has named others later. */
  async prune(count: number, newest: string): Promise<void> {
    const older = (await readdir(this.path))
      .filter((name) => this.ownName.test(name) && name !== basename(newest))
      .sort()
      .reverse();
    await this.remove(older.slice(count - 1));
  }

  private async remove(names: string[]): Promise<void> {
    for (const name of names) await rm(join(this.path, name), { force: true });
  }
}
