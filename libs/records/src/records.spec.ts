import { catalog } from '@turnstone/catalog';
import { limits, RECORD_VERSION } from '@turnstone/contracts';
import { range, rulesVersionOf } from '@turnstone/engine';
import { createHmac } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { Chance, commitmentTo, readRecord, replayOf, verifyDeal } from '.';

// Real exports, made by `npm run fixture`. Each must open in every later version.
const folder = new URL('../test/fixtures/', import.meta.url);
const fixtures = readdirSync(folder);
const textOf = (name) => readFileSync(new URL(name, folder), 'utf8');
const text = textOf('version-1.up-and-down-1.record');

const open = (...parts) => readRecord(new Blob(parts), catalog);
const faultOf = (...parts) =>
  open(...parts).then(
    () => 'opens',
    ({ fault, detail }) => `${fault} ${detail}`.trim(),
  );

function edited(edit) {
  const record = JSON.parse(text);
  edit(record);
  return record;
}

// A game needs none until it is released.
const released = catalog.filter(({ id }) =>
  fixtures.some((name) => name.match(/\.(.+)-\d+\.record$/)[1] === id),
);

it.each(released)('has a fixture of what is exported for $id today', ({ id, stateVersion }) => {
  expect(fixtures).toContain(`version-${RECORD_VERSION}.${id}-${stateVersion}.record`);
});

it('draws as docs/fair-deals.md says', () => {
  const chance = new Chance('a secret', 7);
  const expected = (n) =>
    createHmac('sha256', 'a secret').update(String(n)).digest().readUIntBE(0, 6) % 52;

  expect([chance.below(52), chance.below(52)]).toEqual([expected(7), expected(8)]);
});

describe.each(fixtures)('%s', (name) => {
  // If this fails after a change to the rules, raise the game's `rulesVersion`.
  it('opens, and verifies for as long as its rules are today’s', async () => {
    const replay = await open(textOf(name));
    const { rulesVersion = 1 } = replay.record.steps[0];

    expect(verifyDeal(replay).fair).toBe(rulesVersion === rulesVersionOf(replay.game) || null);
  });

  it('gives the same positions in any order', async () => {
    const inOrder = Array.from((await open(textOf(name))).frames(), ({ state }) =>
      JSON.stringify(state),
    );
    const replay = replayOf(JSON.parse(textOf(name)), catalog);

    const backwards = range(replay.last).map((back) =>
      JSON.stringify(replay.stateAt(replay.last - back)),
    );

    expect(backwards.reverse()).toEqual(inOrder);
  });
});

describe('a file', () => {
  const indented = JSON.stringify(JSON.parse(text), null, '\t');

  it.each([
    ['a byte-order mark', `\uFEFF${text}`],
    ['tabs, CRLF and a last line end', `${indented}\n`.replaceAll('\n', '\r\n')],
    ['all of these', `\uFEFF \r\n${indented.replaceAll('\n', '\r\n')}\r\n\r\n`],
  ])('opens the same with %s', async (_, saved) => {
    expect((await open(saved)).record).toEqual(JSON.parse(text));
  });

  it.each([
    '2030-01-01T00:00:00+00:00',
    '2030-01-01T02:00:00.000+02:00',
    '2029-12-31T19:00:00.000000000-05:00',
    '2030-01-01T00:00:00Z',
    '2030-01-01T02:00:00+0200',
    '2030-01-01 00:00:00+00',
  ])('opens with its times written as %s', async (time) => {
    const rewritten = edited(({ steps }) => steps.forEach((step) => (step.at = time)));

    expect(await faultOf(JSON.stringify(rewritten))).toBe('opens');
  });

  it.each([
    ['not-json', ''],
    ['not-json', text.slice(0, 5000)],
    ['not-json', new Uint8Array([0x89, 0x50, 0x4e, 0x47])],
    ['foreign', '{ "name": "something else" }'],
    ['foreign', 'null'],
    ['too-large', ' '.repeat(limits.recordBytes + 1)],
  ])('is refused as %s (%#)', async (fault, content) => {
    expect(await faultOf(content)).toBe(fault);
  });

  it.each([
    ['newer', (record) => record.version++],
    ['newer', (record) => record.steps[0].whole.stateVersion++],
    ['unknown-game chess', (record) => (record.game = 'chess')],
    ['malformed steps.3.deed', (record) => delete record.steps[3].deed],
    ['no-time-zone steps.3.at', (record) => (record.steps[3].at = '2030-01-01T00:00:00.000')],
    ['malformed steps.3.at', (record) => (record.steps[3].at = 'yesterday')],
    ['malformed seats', (record) => record.seats.pop()],
    ['damaged steps.0', (record) => record.steps[0].whole.state.piles[0].push('AS', 'AS')],
    [
      'damaged steps.0',
      (record) => (record.steps[0].whole.state.filler = 'x'.repeat(limits.positionBytes)),
    ],
    ['damaged steps.2', (record) => (record.steps[2].delta = { no: { such: 1 } })],
    ['damaged steps.2', (record) => (record.steps[2].delta = { piles: { 0: { length: 4e9 } } })],
  ])('is refused as %s (%#)', async (fault, edit) => {
    expect(await faultOf(JSON.stringify(edited(edit)))).toBe(fault);
  });
});

describe('verifying catches', () => {
  const verdict = (edit, witnessed?) => verifyDeal(replayOf(edited(edit), catalog), witnessed);
  const swapCards = (record) => record.steps[0].whole.state.players[0].stack.reverse();
  const newSecret = (record) =>
    Object.assign(record, { secret: 'better', commitment: commitmentTo('better') });

  it.each([
    ['another secret', (record) => (record.secret += 'x'), { fault: 'commitment' }],
    ['another secret with its own commitment', newSecret, { fault: 'draw', seq: 1 }],
    ['a seed left out', (record) => delete record.seats[1].seed, { fault: 'draw', seq: 1 }],
    ['a changed draw', (record) => record.steps[0].draws[9][1]++, { fault: 'draw', seq: 1 }],
    ['a draw left out', (record) => record.steps[0].draws.pop(), { fair: false }],
    ['a stacked deck behind true draws', swapCards, { fault: 'position', seq: 1 }],
    [
      'a move that was not made',
      (record) => (record.steps[4].deed.action = { type: 'cheat' }),
      { fault: 'position', seq: 5 },
    ],
  ])('%s', (_, edit, expected) => {
    expect(verdict(edit)).toMatchObject(expected);
  });

  it('a whole deal that is not the one that a player witnessed', () => {
    const unchanged = () => undefined;
    expect(verdict(unchanged, { seed: 'hanako' })).toMatchObject({ fair: true });
    expect(verdict(unchanged, { seed: 'mine' })).toMatchObject({ fault: 'seed-missing' });
    expect(verdict(unchanged, { commitment: commitmentTo('seen') })).toMatchObject({
      fault: 'other-commitment',
    });
  });
});
