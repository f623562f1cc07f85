import type { Page } from '@playwright/test';
import { call, type Site } from '@turnstone/client';
import { range } from '@turnstone/engine';
import { setTimeout } from 'node:timers/promises';
import { median } from '../statistics';
import { devices, newContext, type Guest } from './devices';
import type { Part, Row, Setting } from './figures';
import { foundIn, secretsFrom } from './secrets';
import { layoutShift, shiftsSoFar } from './shifts';
import { StagedTable } from './staged-table';

const BYTES_A_SECOND = 1.6e6 / 8;
const SLOW_LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: 750e3 / 8,
};
/** Far enough into a game for a full board and a long log. */
const STEPS = 40;
/** For what a page asks for once it has started. */
const SETTLING_MS = 1000;

interface Visit {
  subject: string;
  reader: Site | Guest;
  path: string;
  /** Selects what the reader has come for. */
  shows: string;
  /** What must not be in the HTML. */
  secrets: string[];
}

/** From a link to the page, for a player and for a stranger with no cookie. */
export const loading: Part = {
  name: 'loading',
  heading: 'Page',
  async *measure(setting) {
    const { browser, server, games } = setting;
    const stranger = { url: server.url };
    let table: StagedTable | undefined;
    for (const game of games) {
      table = await StagedTable.open(browser, server.url, game, 'public');
      const { seq } = await table.playToHost(STEPS);
      const path = `/t/${table.id}`;
      const shows = `[data-seq="${seq}"] > section svg`;
      for (const [who, reader] of Object.entries({ player: table.host, stranger })) {
        const secrets = await secretsAt(table, reader);
        yield await measure(setting, {
          subject: `${game.id}, ${who}`,
          reader,
          path,
          shows,
          secrets,
        });
      }
    }

    const [game] = games;
    if (!table || !game) return;
    const hidden = await StagedTable.open(browser, server.url, game, 'private');
    const home = { path: '/', shows: `a[href="/t/${table.id}"]`, secrets: [hidden.id] };
    yield await measure(setting, { ...home, subject: 'home, player', reader: table.host });
    yield await measure(setting, { ...home, subject: 'home, stranger', reader: stranger });
  },
};

async function secretsAt(table: StagedTable, reader: Site): Promise<string[]> {
  const seats = await Promise.all([table.host, ...table.others].map((one) => table.seenBy(one)));
  const log = await call(reader, 'GET /api/tables/:id/log', { params: { id: table.id } });
  const views = seats.map(({ view }) => view);
  return secretsFrom([await table.seenBy(reader), log], views);
}

async function measure({ browser, runs }: Setting, visit: Visit): Promise<Row> {
  const { subject, reader, path, shows, secrets } = visit;
  const [cold, warm]: [Load[], Load[]] = [[], []];
  let html = '';
  // The desktop is there for its layout. It also has the server load the page's code.
  for (const device of [devices.desktop, ...range(runs).map(() => devices.phone)]) {
    const context = await newContext(browser, reader, device);
    await context.addInitScript(timeThePage, shows);
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', SLOW_LINK);
    cold.push(await load(page, path));
    if (device === devices.phone) warm.push(await load(page, path));
    html = await (await context.request.get(path)).text();
    await context.close();
  }

  const seconds = (what: string, budget: number, times: number[]) => {
    return { what, budget, unit: 's', value: median(times) / 1000 };
  };
  const onPhone = cold.slice(1);
  const leaked = foundIn(html, secrets);
  return {
    subject,
    figures: [
      seconds(
        'On screen',
        1.5,
        onPhone.map(({ shown }) => shown),
      ),
      seconds(
        'Playable',
        2.4,
        onPhone.map(({ playable }) => playable),
      ),
      seconds(
        'Connected',
        2.4,
        onPhone.map(({ connected }) => connected),
      ),
      seconds(
        'On screen, cached',
        0.6,
        warm.map(({ shown }) => shown),
      ),
      seconds(
        'Playable, cached',
        0.6,
        warm.map(({ playable }) => playable),
      ),
      layoutShift([...cold, ...warm].flatMap(({ shifts }) => shifts)),
      { what: 'Secrets', value: leaked.length, budget: 0, culprits: leaked },
    ],
  };
}

/** In milliseconds since the link was followed. */
interface Times {
  shown: number;
  playable: number;
  connected: number;
}

type Load = Times & { shifts: ReturnType<typeof shiftsSoFar> };

declare const times: Promise<Times>;

async function load(page: Page, path: string): Promise<Load> {
  await page.goto('about:blank');
  await page.goto(path, { waitUntil: 'commit' });
  // Unlike `evaluate`, it gives up on a page that never gets there.
  const taken = await (await page.waitForFunction(() => times)).jsonValue();
  await setTimeout(SETTLING_MS);
  return { ...taken, shifts: await page.evaluate(shiftsSoFar) };
}

/** Runs in each page, before its own scripts. */
function timeThePage(shows: string): void {
  const painted = async (isSo: () => boolean) => {
    do await new Promise(requestAnimationFrame);
    while (!isSo());
    await new Promise((resolve) => self.setTimeout(resolve));
    return performance.now();
  };
  const isShown = () =>
    [...document.querySelectorAll(shows)].some((one) =>
      one.checkVisibility({ visibilityProperty: true }),
    );
  const hasStarted = () => isShown() && !document.body.hasAttribute('data-starting');

  // socket.io's packet 40 admits a connection.
  const admitted = new Promise<number>((resolve) => {
    self.WebSocket = class extends WebSocket {
      constructor(url: string) {
        super(url);
        this.addEventListener('message', ({ data }) => {
          if (String(data).startsWith('40')) resolve(performance.now());
        });
      }
    } as typeof WebSocket;
  });
  const all = Promise.all([painted(isShown), painted(hasStarted), admitted]);
  Object.assign(self, {
    times: all.then(([shown, playable, connected]) => ({ shown, playable, connected })),
  });
}
