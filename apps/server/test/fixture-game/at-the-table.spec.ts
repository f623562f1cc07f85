import type { Person } from '../person';
import { caughtUp } from '../playing';
import { siteForTests } from '../site';
import { TcpProxy } from '../tcp-proxy';
import { verdictOn, verdictsOn } from '../verdict';
import { oddsAndEvens, type Fingers } from './odds-and-evens';

const site = siteForTests({ games: [oddsAndEvens] });
const choose = (fingers: number) => ({ type: 'choose', fingers });

let ada: Person, ben: Person;
beforeAll(async () => ([ada, ben] = await site.guests('Ada', 'Ben')));

const newTable = () => site.table(oddsAndEvens.id, [ada, ben]);

it('asks both seats at once, each with a decision of its own', async () => {
  const id = await newTable();
  const [hers, his] = [await ada.look(id), await ben.look(id)];

  expect(hers.toAct).toEqual([0, 1]);
  expect(hers.decision?.actions).toEqual([choose(1), choose(2)]);
  expect(his.decision?.actions).toEqual([choose(1), choose(2)]);
  expect(hers.decision?.id).not.toBe(his.decision?.id);
});

it('keeps a decision good while the other seat moves, and no longer than its own move', async () => {
  const id = await newTable();
  const [hers, his] = [await ada.nextMove(id, choose(1)), await ben.nextMove(id, choose(2))];

  await ben.send(id, his);
  expect(await verdictOn(ben.send(id, { ...his, commandId: 'again' }))).toBe('409 stale-decision');
  expect(await verdictOn(ada.send(id, hers))).toBe('ok');
  expect(await site.visitor.look(id)).toMatchObject({
    status: 'finished',
    view: { hands: [1, 2] },
    result: { standings: [{ rank: 2 }, { rank: 1 }] },
  });
});

it('takes two moves that arrive together', async () => {
  const id = await newTable();
  const [hers, his] = [await ada.nextMove(id, choose(2)), await ben.nextMove(id, choose(2))];

  expect(await verdictsOn([ada.send(id, hers), ben.send(id, his)])).toEqual(['ok', 'ok']);
  expect((await ada.look(id)).result).toMatchObject({ standings: [{ rank: 1 }, { rank: 2 }] });
});

it('lets nobody answer the other seat’s decision', async () => {
  const id = await newTable();
  expect(await verdictOn(ben.send(id, await ada.nextMove(id)))).toBe('403 not-your-seat');
});

it('refuses in the game’s own words', async () => {
  await expect(ada.move(await newTable(), choose(3))).rejects.toThrow('choose one finger or two');
});

it('lets a choice be changed until the other seat has chosen', async () => {
  const id = await newTable();
  const his = await ben.nextMove(id, choose(1));

  await ada.move(id, choose(1));
  await ada.command(id, 'undo');
  await ada.move(id, choose(2));
  await ben.send(id, his);
  expect((await ben.look(id)).view).toEqual({ hands: [2, 1] });
});

describe('a secret choice', () => {
  /** What `viewer` is told, by socket and by HTTP, of Ada choosing `fingers`. */
  async function toldTo(viewer: Person, fingers: Fingers) {
    const id = await newTable();
    const wire = await TcpProxy.before(site);
    const tapped = viewer.via(wire.url);
    const live = await tapped.watch(id);

    const { seq } = await ada.move(id, choose(fingers));
    const pushed = await caughtUp(live, seq);
    const { view } = await tapped.look(id);
    const { log } = await tapped.at(id, 'GET /api/tables/:id/log');
    // The rival's own actions name fingers too, but never beside a seat.
    const namesFingers = /"seat":0,"fingers"|"fingers":\d,"seat":0/.test(wire.recording);
    return { views: [pushed?.view, view], log, namesFingers };
  }

  it.each([
    ['the rival', () => ben],
    ['a spectator', () => site.visitor],
  ])('is kept from %s', async (_, viewer) => {
    const told = await toldTo(viewer(), 1);
    expect(told).toEqual(await toldTo(viewer(), 2));
    expect(told.views).toEqual([{ hands: ['hidden', null] }, { hands: ['hidden', null] }]);
    expect(told.namesFingers).toBe(false);
  });

  it('is told to its chooser', async () => {
    expect(await toldTo(ada, 2)).toMatchObject({
      views: [{ hands: [2, null] }, { hands: [2, null] }],
      namesFingers: true,
    });
  });
});

it('has a bot choose while the person is still thinking', async () => {
  const id = await site.table(oddsAndEvens.id, [ada, 'bot']);
  const hers = await ada.nextMove(id);

  await site.clock.advance();
  expect(await ada.look(id)).toMatchObject({ toAct: [0], view: { hands: [null, 'hidden'] } });
  await ada.send(id, hers);
  expect((await ada.look(id)).status).toBe('finished');
});
