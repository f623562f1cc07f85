import { catalog } from '@turnstone/catalog';
import { setFlagsFromString } from 'node:v8';
import qrcode from 'qrcode';
import { builtPages, reloadingPages } from './features/pages';
import { BASELINE_WEBASSEMBLY } from './platform/database';
import { takeConsoleOver } from './platform/logs';
import { STOP_SIGNALS } from './platform/process';
import { CannotStart, localAddress, readSettings, sharedAddresses } from './platform/settings';
import { startServer } from './server';
import collector from './v8-collector.json' with { type: 'json' };

/** The file says why each is set. The benchmark gives them to its peers too. */
const COLLECTOR = Object.keys(collector);

export interface ServeOptions {
  lan?: boolean;
  dev?: boolean;
  apiOnly?: boolean;
}

/** Makes this process the site, until a signal stops it. If it can't start, it says why and exits. */
export async function serve(options: ServeOptions): Promise<void> {
  try {
    await start(options);
  } catch (error) {
    console.error(error instanceof CannotStart ? error.message : error);
    process.exit(1);
  }
}

async function start(flags: ServeOptions): Promise<void> {
  [...BASELINE_WEBASSEMBLY, ...COLLECTOR].forEach((flag) => setFlagsFromString(flag));
  const settings = readSettings({ ...process.env, ...(flags.lan && { HOST: '0.0.0.0' }) });
  if (settings.LOG_FORMAT === 'json') takeConsoleOver();
  const developing = flags.dev ?? false;
  const openPages = developing ? reloadingPages : builtPages;
  const pages = flags.apiOnly ? undefined : await openPages();
  const server = await startServer({ settings, games: catalog, pages, developing });

  // Ctrl+C arrives twice under npm: from the terminal, and passed on.
  let stopping: Promise<void> | undefined;
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => void (stopping ??= server.stop().then(() => process.exit(0))));
  }

  // Next lets open pages reconnect, and so reload after a restart, only once it has had a request.
  if (developing) fetch(`${localAddress(settings, server.port)}/icon.svg`).catch(console.error);

  console.log(`Turnstone is ready at ${localAddress(settings, server.port)}`);
  const shared = sharedAddresses(settings, server.port);
  for (const address of shared) console.log(`Other devices can open ${address}`);
  if (flags.lan) {
    const [address] = shared;
    console.log(
      address
        ? await qrcode.toString(address, { type: 'terminal', small: true })
        : 'This machine is on no network yet.',
    );
  } else if (process.env.npm_config_long && process.env.npm_config_all) {
    // PowerShell drops the `--` before `--lan`, which npm then reads as its own -l, -a and -n.
    console.log('To let other devices in, use `npm run lan`.');
  }
}
