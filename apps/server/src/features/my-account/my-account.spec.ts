import { catalog } from '@turnstone/catalog';
import { replayOf, verifyDeal } from '@turnstone/records';
import { bareSocket, endOf } from '../../../test/by-hand';
import { PASSWORD, Person } from '../../../test/person';
import { playOn } from '../../../test/playing';
import { siteForTests } from '../../../test/site';
import { pass, tally } from '../../../test/tally';
import { verdictOn, verdictsOn } from '../../../test/verdict';
import { rates } from '../../platform/limits/rate-limits';

const site = siteForTests({ games: [...catalog, tally] });
let [ann, bob] = [];
beforeEach(async () => ([ann, bob] = await site.members('Ann', 'Bob')));

const signIn = async (name, password = PASSWORD) =>
  new Person(site, await site.visitor.call('POST /api/sessions', { body: { name, password } }));
const isSignedIn = async (person) => (await verdictOn(person.call('GET /api/me'))) === 'ok';
const rename = (person, name) => person.call('PUT /api/me/name', { body: { name } });

it('changes a name, at running tables too, and frees the old one', async () => {
  const live = await bob.watch(await site.table('tally', [ann, bob]));
  expect(await verdictOn(rename(ann, bob.name.toLowerCase()))).toBe('409 name-taken');

  await rename(ann, ' Annika ');

  await live.until(({ table }) => table.seats[0].name === 'Annika');
  expect((await signIn('annika')).id).toBe(ann.id);
  expect(await verdictOn(rename(await site.guest(), ann.name))).toBe('ok');
});

it('changes a password only for one who knows it, and signs the other devices out', async () => {
  const change = (current) =>
    ann.call('PUT /api/me/password', { body: { current, password: 'battery staple' } });
  const phone = await signIn(ann.name);
  expect(await verdictOn(change('a guess'))).toBe('403 wrong-password');

  await change(PASSWORD);

  expect([await isSignedIn(ann), await isSignedIn(phone)]).toEqual([true, false]);
  expect(await verdictsOn([signIn(ann.name), signIn(ann.name, 'battery staple')])).toEqual([
    '401 wrong-credentials',
    'ok',
  ]);
});

it('ends the session of a guest who signs in to an account', async () => {
  const guest = await site.guest();

  await guest.call('POST /api/sessions', { body: { name: ann.name, password: PASSWORD } });

  expect(await isSignedIn(guest)).toBe(false);
});

it('signs other devices out, and closes their sockets', async () => {
  const phone = await signIn(ann.name);
  const ended = endOf(await bareSocket(site, { auth: { token: phone.token } }));
  expect((await ann.call('GET /api/me/security')).otherDevices).toBe(1);

  await ann.call('DELETE /api/me/other-sessions');

  expect([await ended, await isSignedIn(phone), await isSignedIn(ann)]).toEqual([
    'io server disconnect',
    false,
    true,
  ]);
});

it.each([
  ['signed-out', (phone) => phone.call('DELETE /api/sessions')],
  ['signed-out-elsewhere', () => ann.call('DELETE /api/me/other-sessions')],
  [
    'password-changed',
    () =>
      ann.call('PUT /api/me/password', { body: { current: PASSWORD, password: 'battery staple' } }),
  ],
  [
    'recovered',
    async () => {
      const { codes } = await ann.call('POST /api/me/recovery-codes', {
        body: { password: PASSWORD },
      });
      const body = { name: ann.name, code: codes[0], password: 'battery staple' };
      await site.visitor.call('POST /api/recoveries', { body });
    },
  ],
  ['deleted', () => ann.call('DELETE /api/me', { body: { password: PASSWORD } })],
])('tells a device that its session has ended as %s', async (reason, end) => {
  const phone = await signIn(ann.name);
  const page = await phone.connect();
  const told = new Promise((resolve) => page.on('session:ended', resolve));

  await end(phone);

  expect(await told).toEqual({ reason });
});

describe('recovery codes', () => {
  const codesOf = async (person) =>
    (await person.call('POST /api/me/recovery-codes', { body: { password: PASSWORD } })).codes;
  const recover = (code, name = ann.name) =>
    site.visitor.call('POST /api/recoveries', { body: { name, code, password: 'battery staple' } });

  it('die with the password that they were made with', async () => {
    const [intruders] = await codesOf(ann);

    await ann.call('PUT /api/me/password', {
      body: { current: PASSWORD, password: 'a third horse' },
    });

    expect(await verdictOn(recover(intruders))).toBe('401 wrong-code');
  });

  it('set a new password once, however they are typed, and end every session', async () => {
    const [code] = await codesOf(ann);
    const typed = ` ${code.toUpperCase().replaceAll('-', ' ')}\r\n`;

    expect(await verdictsOn([recover(typed), recover(typed)])).toEqual(['401 wrong-code', 'ok']);

    expect(await isSignedIn(ann)).toBe(false);
    const back = await signIn(ann.name, 'battery staple');
    expect((await back.call('GET /api/me/security')).recoveryCodes).toBe(7);
  });

  it('work for their own account alone, until new ones are made, and can’t be guessed at will', async () => {
    const [[old], [bobs]] = [await codesOf(ann), await codesOf(bob)];
    await codesOf(ann);

    const verdicts = [];
    for (let guess = 0; guess <= rates.guessesAtNameFromOnePlace.points; guess++) {
      verdicts.push(await verdictOn(recover(guess % 2 ? old : bobs)));
    }

    expect(new Set(verdicts.slice(0, -1))).toEqual(new Set(['401 wrong-code']));
    expect(verdicts.at(-1)).toBe('429 too-many-requests');
  });
});

it('hands a player their data, with no secret and nothing hidden of a running game', async () => {
  const [finished, running] = [
    await site.table('tally', [ann, bob]),
    await site.table('up-and-down', [ann, bob], { secret: 'not yet public' }),
  ];
  await ann.command(finished, 'resign');
  await ann.say('mine');
  await bob.say('not hers');

  const data = await ann.call('GET /api/me/data');

  expect(data.player).toMatchObject({ id: ann.id, name: ann.name, messages: [{ text: 'mine' }] });
  expect(data.games).toMatchObject([
    { table: { id: finished }, record: await ann.at(finished, 'GET /api/tables/:id/export') },
    { table: { id: running }, record: null },
  ]);
  const { password } = await site.database.prisma.credential.findFirst({
    where: { userId: ann.id },
  });
  for (const secret of [ann.token, password, 'not yet public'])
    expect(JSON.stringify(data)).not.toContain(secret);
});

describe('deleting an account', () => {
  const depart = (person, password = PASSWORD) =>
    person.call('DELETE /api/me', { body: { password } });

  it('needs its password, which a guest has not', async () => {
    const guest = await site.guest();
    expect(await verdictOn(ann.call('DELETE /api/me'))).toBe('403 wrong-password');

    await guest.call('DELETE /api/me');

    expect([await isSignedIn(ann), await isSignedIn(guest)]).toEqual([true, false]);
  });

  it('leaves the others their games, replays and ratings, with that seat anonymous', async () => {
    await rename(ann, 'Vanishing Act');
    const id = await bob.create({ game: 'up-and-down', seats: ['open', 'me'] });
    await ann.at(id, 'POST /api/tables/:id/join', {
      cut: { commitment: (await ann.look(id)).commitment, seed: 'hers' },
    });
    await playOn(id, [ann, bob]);
    await ann.say('good game', id);
    await ann.call('POST /api/me/bots', { body: { name: 'Vanishing Bot' } });
    const profile = () => bob.call('GET /api/players/:player', { params: { player: bob.id } });
    const before = await profile();

    await depart(ann);

    const record = await bob.at(id, 'GET /api/tables/:id/export');
    const { games } = await bob.call('GET /api/players/:player/games', {
      params: { player: bob.id },
    });
    const chat = await bob.call('GET /api/chat', { params: { tableId: id } });
    expect(games[0].table.seats).toMatchObject([{ kind: 'anonymous' }, { name: bob.name }]);
    expect(JSON.stringify([record, games, chat, await bob.look(id)])).not.toMatch(
      new RegExp(`Vanishing|${ann.id}`),
    );
    expect(verifyDeal(replayOf(record, catalog))).toMatchObject({ fair: true, seeds: 1 });
    expect(await profile()).toEqual({ ...before, headToHead: [] });
    expect(
      await site.database.prisma.player.count({ where: { name: { startsWith: 'Vanishing' } } }),
    ).toBe(0);
    expect(await verdictOn(signIn('Vanishing Act'))).toBe('401 wrong-credentials');
  });

  it('takes their name and their words off the pages that are open', async () => {
    const id = await site.table('tally', [ann, bob], { rated: false });
    await ann.say('Goodbye');
    await ann.command(id, 'abort');
    const [table, chat] = [await bob.watch(id), await bob.chat()];
    const shown = () => JSON.stringify([table.get(), chat.get()]);
    expect(shown()).toContain('Goodbye');

    await ann.call('DELETE /api/me', { body: { password: PASSWORD } });

    await table.until(({ table }) => table.seats[0].name === undefined);
    await chat.until(({ messages }) => !messages.some(({ text }) => text === 'Goodbye'));
    expect(shown()).not.toContain(ann.id);
  });

  it('resigns their running games, and frees their seats at open tables', async () => {
    const cat = await site.guest('Cat');
    const [duel, trio] = [
      await site.table('tally', [ann, bob]),
      await site.table('tally', [bob, ann, cat]),
    ];
    const open = await ann.create({
      game: 'tally',
      seats: ['me', { local: 'Gran' }, 'open', 'open'],
    });
    await bob.join(open);
    const live = await cat.watch(trio);

    await depart(ann);

    expect((await bob.look(duel)).result).toMatchObject({
      by: 'resignation',
      standings: [{ rank: 2 }, { rank: 1 }],
    });
    expect(await bob.look(open)).toMatchObject({
      hostId: bob.id,
      seats: [{ kind: 'open' }, { kind: 'open' }, {}, {}],
    });
    await live.until(({ table }) => table.seats[1].kind === 'anonymous');
    await bob.move(trio, pass);
    await site.clock.advance();
    expect((await cat.look(trio)).toAct).toEqual([2]);
  });
});
