import { Person } from '../../test/person';
import { siteForTests } from '../../test/site';
import { tally } from '../../test/tally';
import { verdictOn, verdictsOn } from '../../test/verdict';

const site = siteForTests({ games: [tally] });
const password = 'correct horse';

const register = (name: string, sender = site.visitor) =>
  sender.call('POST /api/accounts', { body: { name, password } });
const signIn = (name: string, attempt = password) =>
  site.visitor.call('POST /api/sessions', { body: { name, password: attempt } });

describe('a guest', () => {
  it('is signed in by giving a name', async () => {
    const guest = await site.guest('  Gus   Lee ');

    expect(await guest.call('GET /api/me')).toEqual({
      user: { id: guest.id, name: 'Gus Lee', guest: true },
    });
  });

  it('may share a name with another guest, but not with an account', async () => {
    await register('Mira');

    expect(await verdictsOn([site.guest('Twin'), site.guest('Twin')])).toEqual(['ok', 'ok']);
    expect(await verdictOn(site.guest('MIRA'))).toBe('409 name-taken');
  });

  it('keeps their games on registering, and is shown under the new name at once', async () => {
    const [guest, rival] = await site.guests('Guest 7', 'Rival');
    const id = await site.table('tally', [guest, rival]);
    const rivalsTab = await rival.watch(id);

    await register('Greta', guest);

    const elsewhere = new Person(site, await signIn('Greta'));
    expect(elsewhere.id).toBe(guest.id);
    expect(await verdictOn(elsewhere.move(id))).toBe('ok');
    const { table } = await rivalsTab.until(({ table }) => !table.seats[0].guest);
    expect(table.seats[0]).toMatchObject({ name: 'Greta' });
  });

  it('stays a guest if the name is taken', async () => {
    await register('Taken');
    const guest = await site.guest('Gus');

    expect(await verdictOn(register('Taken', guest))).toBe('409 name-taken');
    expect((await guest.call('GET /api/me')).user).toMatchObject({ name: 'Gus', guest: true });
  });

  it('gets one account from two registrations at once', async () => {
    const guest = await site.guest();

    const verdicts = await verdictsOn([register('First', guest), register('Second', guest)]);

    expect(verdicts).toEqual(['409 already-registered', 'ok']);
    expect(await verdictsOn([signIn('First'), signIn('Second')])).toEqual([
      '401 wrong-credentials',
      'ok',
    ]);
  });
});

describe('registering', () => {
  it.each(["Seán O'Neil", '李明', 'Мария Иванова', 'محمد', 'प्रिया', '🐉', 'ﷺ'.repeat(40)])(
    'takes the name %s',
    async (name) => {
      const { user } = await register(name);

      expect(user).toMatchObject({ name, guest: false });
      expect((await signIn(name)).user).toEqual(user);
    },
  );

  it.each([
    ['no name', { name: ' ', password }, '400 invalid-name'],
    ['a NUL in the name', { name: 'A\0B', password }, '400 invalid-name'],
    ['a short password', { name: 'Short', password: 'x'.repeat(7) }, '400 invalid-password'],
    ['the shortest password', { name: 'Shortest', password: 'x'.repeat(8) }, 'ok'],
    ['the longest password', { name: 'Longest', password: 'x'.repeat(200) }, 'ok'],
    ['a long password', { name: 'Long', password: 'x'.repeat(201) }, '400 invalid-password'],
  ])('with %s', async (_, body, verdict) => {
    expect(await verdictOn(site.visitor.call('POST /api/accounts', { body }))).toBe(verdict);
  });

  it.each([
    ['Paula', 'pAULA'],
    ['Ian', 'lan'],
    ['Alex', '\u0410lex'],
  ])('lets only one of %s and %s in, even at the same instant', async (one, other) => {
    expect(await verdictsOn([register(one), register(other)])).toEqual(['409 name-taken', 'ok']);
  });

  it('is refused to someone who has an account', async () => {
    const member = new Person(site, await register('Member'));

    expect(await verdictOn(register('Another', member))).toBe('409 already-registered');
  });

  it('stores no password', async () => {
    await register('Hashed');

    expect(JSON.stringify(await site.database.prisma.credential.findMany())).not.toContain(
      password,
    );
  });
});

describe('signing in', () => {
  beforeAll(async () => {
    await register("Ann O'Hara");
    await site.guest('Only A Guest');
  });

  it.each([
    ["  ann   o'hara ", password, 'ok'],
    ['ANN O’HARA', password, 'ok'],
    ["Ann O'Hara", 'Correct horse', '401 wrong-credentials'],
    ["Ann O'Hara", '', '401 wrong-credentials'],
    ["Ann O'Hara", '\0', '401 wrong-credentials'],
    ['Nobody', password, '401 wrong-credentials'],
    ['Only A Guest', password, '401 wrong-credentials'],
  ])('as %j with %j: %s', async (name, attempt, verdict) => {
    expect(await verdictOn(signIn(name, attempt))).toBe(verdict);
  });
});
