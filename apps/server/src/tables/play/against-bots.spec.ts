import { replayOf, verifyDeal } from '@turnstone/records';
import { siteForTests } from '../../../test/site';
import { count, finish, pass, peek, tally } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';

/** Its bots look at something hidden whenever they pass. */
const prying = {
  ...tally,
  id: 'prying',
  apply(state, seat, action, table) {
    if (seat > 0) tally.apply(state, seat, peek, table);
    tally.apply(state, seat, action, table);
  },
};
/** Each seat has something that only it sees. */
const secretive = {
  ...tally,
  id: 'secretive',
  view: (state, viewer) => ({ ...tally.view(state), hand: viewer }),
};
const games = [tally, prying, secretive];
const site = siteForTests({ games, settings: { BOT_PAUSE_MS: '1000' } });

async function afterTheBotsAnswer(game, others) {
  const ann = await site.guest('Ann');
  const id = await site.table(game, [ann, ...others]);
  await ann.move(id, count);
  await ann.move(id, pass);
  for (const other of others) await (other === 'bot' ? site.clock.advance(1000) : null);
  return { ann, id };
}

describe('undo', () => {
  it('takes the bots’ answers back too, and the game verifies', async () => {
    const { ann, id } = await afterTheBotsAnswer('tally', ['bot', 'bot']);
    expect((await ann.look(id)).view.roundsLeft).toBe(9);

    await ann.command(id, 'undo');
    expect((await ann.look(id)).view).toMatchObject({
      roundsLeft: 10,
      scores: [1, 0, 0],
      waiting: [0, 1, 2],
    });
    await ann.command(id, 'undo');
    await ann.move(id, finish);

    const record = await ann.at(id, 'GET /api/tables/:id/export');
    expect(record.result.standings.map(({ score }) => score)).toEqual([0, 0, 0]);
    expect(verifyDeal(replayOf(record, games)).fair).toBe(true);
  });

  it.each([
    ['has revealed something', 'prying'],
    ['has played from a hidden hand', 'secretive'],
  ])('is refused once a bot %s', async (_, game) => {
    const { ann, id } = await afterTheBotsAnswer(game, ['bot']);

    expect(await verdictOn(ann.command(id, 'undo'))).toBe('409 nothing-to-undo');
  });

  it('is refused after a bot’s answer if another person plays too', async () => {
    const { ann, id } = await afterTheBotsAnswer('tally', ['bot', await site.guest('Bob')]);

    expect(await verdictOn(ann.command(id, 'undo'))).toBe('409 nothing-to-undo');
  });
});

it.each([
  ['fast', 150],
  ['normal', 1000],
  ['slow', 2500],
])('bots at a %s pace move after %i ms', async (pace, pauseMs) => {
  const ann = await site.guest('Ann');
  const id = await site.table('tally', [ann, 'bot']);
  await ann.at(id, 'PUT /api/tables/:id/pace', { pace });
  await ann.move(id, pass);

  await site.clock.advance(pauseMs - 1);
  expect(await ann.look(id)).toMatchObject({ pace, toAct: [1] });
  await site.clock.advance(pauseMs > 2000 ? 2000 : 1);
  expect((await ann.look(id)).toAct).toEqual([0]);
});
