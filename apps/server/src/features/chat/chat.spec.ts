import { DAY_MS, limits } from '@turnstone/contracts';
import { range } from '@turnstone/engine';
import { siteForTests } from '../../../test/site';
import { tally } from '../../../test/tally';
import { verdictOn, verdictsOn } from '../../../test/verdict';
import { rates } from '../../platform/limits/rate-limits';
import { LOBBY_KEEPS, PRUNE_EVERY_MS } from './lobby-pruner';

const site = siteForTests({ games: [tally] });
let [ann, bob, sam, id] = [];
beforeEach(async () => {
  await site.database.prisma.message.deleteMany();
  [ann, bob, sam] = await site.guests('Ann', 'Bob', 'Sam');
  id = await site.table('tally', [ann, bob]);
});

const texts = ({ messages }) => messages.map(({ text }) => text).reverse();
const read = async (person, tableId?) =>
  texts(await person.call('GET /api/chat', { params: tableId && { tableId } }));
/** All that a live chat has heard by the time that `last` arrives. */
const heard = async (chat, last) => texts(await chat.until((state) => texts(state).includes(last)));
const shun = (person, { id: player }, how) =>
  person.call('PUT /api/me/shunned/:player', { params: { player }, body: { how } });

it('carries each message to its own channel, as it was typed', async () => {
  const [lobby, table] = [await site.visitor.chat(), await bob.chat(id)];
  const markup = `<img src=x onerror=alert(1)> '); DROP TABLE "Message"; -- {name} 🐉`;

  await ann.say('  good \r\n luck ', id);
  await ann.say(markup);

  expect([await heard(lobby, markup), await heard(table, 'good luck')]).toEqual([
    [markup],
    ['good luck'],
  ]);
});

it.each(['', ' \n ', 'a\u0000b', 'x'.repeat(limits.textLength + 1)])(
  'refuses the text %j',
  async (text) => {
    expect(await verdictOn(ann.say(text))).toBe('400 invalid-text');
  },
);

it('slows a flood down', async () => {
  const verdicts = await verdictsOn(range(rates.messages.points + 1).map(() => ann.say('spam')));
  expect(verdicts.filter((verdict) => verdict !== 'ok')).toEqual(['429 too-many-requests']);
});

it('pages back through messages of the same instant', async () => {
  const said = range(limits.rowsPerPage + 3).map(String);
  const crowd = await site.guests(...'abcd');
  for (const text of said) await crowd[text % 4].say(text);

  const first = await ann.call('GET /api/chat');
  const second = await ann.call('GET /api/chat', { params: { after: first.next } });

  expect([[...texts(second), ...texts(first)], second.next]).toEqual([said, null]);
});

it('keeps spectators’ talk from the players until the end', async () => {
  const [player, spectator] = [await ann.chat(id), await site.visitor.chat(id)];

  await sam.say('she has nothing', id);
  await bob.say('your move', id);

  expect(await heard(spectator, 'your move')).toEqual(['she has nothing', 'your move']);
  expect([await heard(player, 'your move'), await read(ann, id)]).toEqual([
    ['your move'],
    ['your move'],
  ]);
  await bob.command(id, 'resign');
  expect(await heard(player, 'she has nothing')).toEqual(['she has nothing', 'your move']);
});

describe.each(['mute', 'block'])('after a %s', (how) => {
  it('none of their messages is seen, then or in the replay, until it is lifted', async () => {
    await bob.say('before', id);
    await shun(ann, bob, how);
    await shun(ann, sam, how);
    const [table, lobby] = [await ann.chat(id), await ann.chat()];

    for (const tableId of [id, undefined]) {
      for (const person of [bob, sam]) await person.say('boo', tableId);
      await ann.say('quiet here', tableId);
    }
    await bob.command(id, 'resign');

    const seen = [
      await heard(table, 'quiet here'),
      await heard(lobby, 'quiet here'),
      await read(ann, id),
    ];
    expect(seen).toEqual(Array(3).fill(['quiet here']));
    expect((await ann.call('GET /api/me/shunned')).shunned).toMatchObject([
      { player: { name: 'Bob' }, how },
      { how },
    ]);
    await ann.call('DELETE /api/me/shunned/:player', { params: { player: bob.id } });
    expect(await read(ann, id)).toEqual(['before', 'boo', 'quiet here']);
  });

  it(`they ${how === 'block' ? 'can’t' : 'can'} sit where the other hosts or sits, or ask for a rematch`, async () => {
    await shun(ann, bob, how);
    const hosted = await ann.create({ game: 'tally', seats: ['open', 'open'] });
    const joined = await sam.create({ game: 'tally', seats: ['me', 'open', 'open'] });
    await ann.join(joined);
    await ann.command(id, 'abort');

    const verdicts = await verdictsOn([
      bob.join(hosted),
      bob.join(joined),
      bob.at(id, 'POST /api/tables/:id/again'),
    ]);

    expect(verdicts).toEqual(Array(3).fill(how === 'block' ? '403 blocked' : 'ok'));
  });
});

it('takes no report that puts one person’s words in another’s mouth', async () => {
  const { id: messageId } = await sam.say('rude');

  const report = ann.call('POST /api/reports', {
    body: { playerId: bob.id, messageId, text: 'Look' },
  });

  expect(await verdictOn(report)).toBe('404 no-such-thing');
});

describe('old messages', () => {
  const { messages: most, days } = LOBBY_KEEPS;
  const texts = async (tableId?) =>
    (await site.visitor.call('GET /api/chat', { params: tableId && { tableId } })).messages.map(
      ({ text }) => text,
    );
  beforeEach(() => site.database.prisma.message.deleteMany());

  it('leave the lobby after their time, but neither a table nor a report', async () => {
    const [author, reporter] = await site.guests('Ann', 'Bob');
    const tableId = await site.table('tally', [author, reporter]);
    const { id: messageId } = await author.say('old');
    await author.say('at the table', tableId);
    await reporter.call('POST /api/reports', {
      body: { playerId: author.id, messageId, text: 'Rude' },
    });
    await site.clock.advance(days * DAY_MS - PRUNE_EVERY_MS);
    await author.say('new');
    expect(await texts()).toEqual(['new', 'old']);

    await site.clock.advance(2 * PRUNE_EVERY_MS);

    expect([await texts(), await texts(tableId)]).toEqual([['new'], ['at the table']]);
    expect(
      await site.database.prisma.report.count({ where: { accusedId: author.id, quote: 'old' } }),
    ).toBe(1);
  });

  it('make room in a busy lobby, the oldest first', async () => {
    const { id: authorId } = await site.guest();
    const { message } = site.database.prisma;
    const at = (age) => new Date(site.clock.now() - age);
    await message.createMany({
      data: range(most + 450).map((age) => ({
        authorId,
        text: `${age}`,
        aside: false,
        at: at(age),
      })),
    });
    const oldestKept = at(most - 1);

    await site.clock.advance(PRUNE_EVERY_MS);

    expect(await message.aggregate({ _count: true, _min: { at: true } })).toEqual({
      _count: most,
      _min: { at: oldestKept },
    });
  });
});
