import { range } from '@turnstone/engine';
import type { State as Underlings } from '@turnstone/underlings';
import { deck, type State as UpAndDown } from '@turnstone/up-and-down';
import type { Person } from '../../../test/person';
import { caughtUp, playOn } from '../../../test/playing';
import { siteForTests } from '../../../test/site';
import { TcpProxy } from '../../../test/tcp-proxy';
import { verdictOn } from '../../../test/verdict';
import { TableStore } from '../storage/table-store';

const site = siteForTests();
const secret = 'the-key-to-all-chance';
let [ann, bob]: Person[] = [];
beforeEach(async () => ([ann, bob] = await site.guests('Ann', 'Bob')));

async function stateAt<State>(id: string) {
  return (await site.app.get(TableStore).read(id)).position?.state as State;
}

/** Someone who records every byte that they get, in the lobby and at a table. */
async function eavesdrop(person: Person, id: string) {
  const proxy = await TcpProxy.before(site);
  const spy = person.via(proxy.url);
  const connection = await spy.connect();
  await spy.lobby(connection);
  const tab = await spy.watch(id, { connection });

  /** Tries what might give something away, and tells which of `names` were ever mentioned. */
  return async function heardAmong<Name extends string>(names: readonly Name[]): Promise<Name[]> {
    await caughtUp(tab, (await spy.look(id)).seq);
    connection.reconnect();
    await connection.insist('table:watch', { tableId: id });
    await spy.at(id, 'GET /api/tables/:id/log');
    const move = { commandId: 'probe', decisionId: 'stale', action: { type: 'pass' } };
    for (const refused of [
      () => spy.look(id, 3),
      () => spy.send(id, move),
      () => spy.move(id, { type: 'cheat' }).catch(() => spy.command(id, 'resume')),
      () => connection.ask('table:move', { tableId: id, ...move }),
    ]) {
      expect(await verdictOn(refused())).not.toBe('ok');
    }
    expect(proxy.recording).not.toMatch(new RegExp(`${secret}|"(drawn|draws|deck|stack)"`));
    return names.filter((name) => proxy.recording.includes(`"${name}"`));
  };
}

describe('all that an opponent and a spectator receive', () => {
  it('in Up and Down names their own cards and those played, and no other', async () => {
    const id = await site.table('up-and-down', [ann, bob], { secret });
    const people = [ann, bob, site.visitor];
    const spies = await Promise.all(people.map((person) => eavesdrop(person, id)));
    const shown = people.map(() => new Set<string>());
    const done = new Set<string>();
    const noteShown = async () => {
      const { players, piles, turn } = await stateAt<UpAndDown>(id);
      for (const [seat, cards] of shown.entries()) {
        for (const card of [...piles.flat(), ...(players[seat]?.hand ?? [])]) cards.add(card);
      }
      return people[turn];
    };

    for (const turn of range(12)) {
      const player = await noteShown();
      const { actions } = (await player.look(id)).decision ?? { actions: [] };
      const play = actions.find(({ type }) => type === 'play');
      if (play && turn % 3 === 0) {
        await player.move(id, play);
        await noteShown();
        await player.command(id, 'undo');
        done.add('undo');
      }
      // The last on offer is a mix where that is allowed, and otherwise a draw.
      const action = actions[actions.length - 1];
      await player.move(id, action);
      done.add(action.type);
    }
    await noteShown();

    expect(done).toEqual(new Set(['undo', 'draw', 'mix']));
    for (const [index, heardAmong] of spies.entries()) {
      expect(new Set(await heardAmong(deck))).toEqual(shown[index]);
    }
  });

  it('in Underlings names no card of the deck', async () => {
    const id = await site.table('underlings', [ann, bob], { secret });
    const spies = [await eavesdrop(bob, id), await eavesdrop(site.visitor, id)];
    const { deck: dealt } = await stateAt<Underlings>(id);

    await playOn(id, [ann, bob], {
      until: ({ seq, course }) => seq > 15 && course.undoableBy === 0,
    });
    await ann.command(id, 'undo');

    const { deck: left, ground } = await stateAt<Underlings>(id);
    const faceUp = ground.flatMap((card) => (card.kind === 'empty' ? [] : [card.dragon]));
    expect(left).toEqual(dealt.slice(0, left.length));
    for (const heardAmong of spies) expect(await heardAmong([...left, ...faceUp])).toEqual(faceUp);
  });
});

it('forgets one seat’s cards when a shared device passes to the next', async () => {
  const id = await ann.create({ game: 'up-and-down', seats: ['me', { local: 'Kid' }] });
  const [seat] = (await ann.look(id)).toAct;
  const tab = await ann.watch(id, { seat });
  await tab.move({ type: 'draw' });
  const { hand } = (await stateAt<UpAndDown>(id)).players[seat];
  const cardsOnPage = () => hand.filter((card) => JSON.stringify(tab.get()).includes(`"${card}"`));
  expect(cardsOnPage()).toEqual(hand);

  await tab.lookThrough('spectator');

  expect(cardsOnPage()).toEqual([]);
});
