import { existsSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { loadSettings } from './settings-file';

const PATH_SETTINGS = ['DATA_DIR', 'BACKUP_DIR'];

export interface Folders {
  /** Where Turnstone is installed. An upgrade replaces it. */
  program: string;
  /** The user's home folder. */
  user: string;
  /** Where the command runs. */
  current: string;
}

export interface Home {
  /** Where a backup goes that is given no name. */
  backups: string;
  /** What the host should hear about where the data is. */
  warnings: string[];
}

/**
 * Completes `environment` with a host's settings file, and makes its paths absolute. The settings,
 * the data and the backups are in TURNSTONE_HOME, which is ~/.turnstone unless it is set.
 */
export function settleHome(environment: NodeJS.ProcessEnv, folders: Folders): Home {
  const setting = (name: string) => environment[name]?.trim() || undefined;
  const resolvePaths = (base: string) => {
    for (const name of PATH_SETTINGS) {
      const path = setting(name);
      if (path) environment[name] = resolve(base, path);
    }
  };

  const chosen = setting('TURNSTONE_HOME');
  const home = chosen ? resolve(folders.current, chosen) : join(folders.user, '.turnstone');
  // An archive of 0.1.0 kept its settings and its data in its own folder.
  const places = chosen ? [home] : [folders.program, home];

  resolvePaths(folders.current);
  for (const place of places) {
    loadSettings(join(place, '.env'), environment);
    resolvePaths(place);
  }
  const data = setting('DATA_DIR') ?? dataAmong(places) ?? join(home, 'data');
  environment.DATA_DIR = data;

  const isAtRisk = !chosen && data.startsWith(folders.program + sep);
  const warning = `${data} is inside Turnstone’s own folder, where an upgrade can delete it. Stop the site, and move it to ${join(home, 'data')}.`;
  return {
    backups: setting('BACKUP_DIR') ?? join(home, 'backups'),
    warnings: isAtRisk ? [warning] : [],
  };
}

function dataAmong(places: string[]): string | undefined {
  const found = places.map((place) => join(place, 'data')).filter((path) => existsSync(path));
  if (found.length < 2) return found[0];
  throw new Error(`There is data in both ${found.join(' and ')}. Choose one with DATA_DIR.`);
}
