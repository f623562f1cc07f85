import { PASSWORD } from '../../../test/person';
import { siteForTests } from '../../../test/site';
import { tally } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';

const site = siteForTests({ games: [tally] });
let [ann, bob, cat] = [];
beforeEach(async () => ([ann, bob, cat] = await site.members('Ann', 'Bob', 'Cat')));

const challenge = (...names) =>
  ann.create({ game: 'tally', seats: ['me', ...names.map((invite) => ({ invite }))] });
const decline = (person, id) => person.at(id, 'POST /api/tables/:id/leave');
const block = (person, { id }) =>
  person.call('PUT /api/me/shunned/:player', { params: { player: id }, body: { how: 'block' } });
const news = async (person) => (await person.call('GET /api/me/inbox')).notifications;
const inbox = async (person) =>
  (await news(person)).map(({ kind, by }) => (by ? `${kind} by ${by.name}` : kind));

it('keeps a seat for the account that it names, however that is typed', async () => {
  const id = await challenge(`  ${bob.name.toUpperCase()} `);
  expect([await verdictOn(cat.join(id)), await inbox(bob)]).toEqual([
    '409 seat-kept',
    ['challenge'],
  ]);

  await bob.join(id);

  expect((await bob.look(id)).status).toBe('playing');
  expect([await inbox(bob), await inbox(ann)]).toEqual([[], [`accepted by ${bob.name}`]]);
});

it('closes when it is declined, and its sender’s open pages are told by whom', async () => {
  const id = await challenge(bob.name);
  const page = await ann.connect();
  const told = new Promise((resolve) => page.on('inbox:changed', resolve));

  await decline(bob, id);

  await told;
  expect(await verdictOn(cat.join(id))).toBe('404 no-such-table');
  expect(await news(ann)).toMatchObject([
    { kind: 'declined', by: { id: bob.id }, closed: true, table: { id, game: 'tally' } },
  ]);
  expect(await inbox(bob)).toEqual([]);
});

it('leaves the lobby when one of several declines, and waits for the others', async () => {
  const id = await challenge(bob.name, cat.name);

  await decline(bob, id);

  expect(await ann.look(id)).toMatchObject({ status: 'open', visibility: 'private' });
  expect([await inbox(ann), await inbox(cat)]).toEqual([
    [`declined by ${bob.name}`],
    ['challenge'],
  ]);
});

it('stays public after a refusal if it had a seat for anybody', async () => {
  const id = await ann.create({ game: 'tally', seats: ['me', { invite: bob.name }, 'open'] });

  await decline(bob, id);

  expect((await ann.look(id)).visibility).toBe('public');
});

it('can be withdrawn', async () => {
  await ann.at(await challenge(bob.name), 'DELETE /api/tables/:id');

  expect([await inbox(ann), await inbox(bob)]).toEqual([[], []]);
});

it('is not said to be declined by someone who deleted their account', async () => {
  const id = await challenge(bob.name);

  await bob.call('DELETE /api/me', { body: { password: PASSWORD } });

  expect(await ann.look(id)).toMatchObject({ status: 'open', visibility: 'private' });
  expect(await inbox(ann)).toEqual([]);
});

it('is refused for nobody, oneself, and someone who blocks its sender', async () => {
  await block(bob, ann);

  const verdicts = ['Nobody', ann.name, bob.name].map((name) => verdictOn(challenge(name)));

  expect(await Promise.all(verdicts)).toEqual([
    '404 no-such-player',
    '400 yourself',
    '403 blocked',
  ]);
});

it('says which of several names has no account', async () => {
  await expect(challenge(bob.name, 'Nobody')).rejects.toMatchObject({
    problem: { code: 'no-such-player', params: { name: 'Nobody' } },
  });
});

it('to a bot account is unrated from the start', async () => {
  const bot = await bob.call('POST /api/me/bots', { body: { name: 'Clockwork' } });

  expect((await ann.look(await challenge(bot.name))).rated).toBe(false);
});

describe('blocking someone', () => {
  it('declines their invitation', async () => {
    const id = await challenge(bob.name);
    const lobby = await bob.lobby();
    expect(JSON.stringify(lobby.get())).toContain(id);

    await block(bob, ann);

    await lobby.until((lists) => !JSON.stringify(lists).includes(id));
    expect([await inbox(bob), await verdictOn(ann.look(id))]).toEqual([[], '404 no-such-table']);
  });

  it('takes them from one’s open table, and nobody else', async () => {
    const id = await ann.create({ game: 'tally', seats: ['me', 'open', 'open', 'open'] });
    await bob.join(id);
    await cat.join(id);

    await block(ann, bob);

    const names = (await ann.look(id)).seats.map(({ name }) => name);
    expect(names).toEqual([ann.name, undefined, cat.name, undefined]);
  });
});

describe('a player whose seat is opened', () => {
  let id;
  beforeEach(async () => {
    id = await ann.create({ game: 'tally', seats: ['me', 'open', 'open'] });
    await bob.join(id);
  });
  const remove = () => ann.call('DELETE /api/tables/:id/seats/:seat', { params: { id, seat: 1 } });

  it('is told who removed them', async () => {
    await remove();

    expect(await inbox(bob)).toEqual([`removed by ${ann.name}`]);
  });

  it('is told nothing if they left', async () => {
    await decline(bob, id);

    expect([await inbox(bob), await inbox(ann)]).toEqual([[], []]);
  });

  it('can mark that alone as read', async () => {
    await remove();
    const [removal] = await news(bob);
    await challenge(bob.name);

    await bob.call('POST /api/me/inbox/read', { body: { id: removal.id } });

    const unread = (await news(bob)).filter(({ read }) => !read);
    expect(unread).toMatchObject([{ kind: 'challenge' }]);
  });
});
