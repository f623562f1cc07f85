import { catalog } from '@turnstone/catalog';
import { replayOf, transcriptOf } from '.';
import { bot, person, Recording } from '../test/recording';

const backgammon = catalog.find(({ id }) => id === 'backgammon');
const onTime = {
  kind: 'ranked',
  by: 'time',
  standings: [
    { rank: 2, score: null },
    { rank: 1, score: null },
  ],
};

it('leaves out what was undone, even past another seat’s answer', () => {
  const recording = new Recording(backgammon, [person(), bot]);
  const [start, seat] = [recording.state, recording.toAct];
  recording.move();
  const played = recording.state;
  recording.move({}, { type: 'concede', win: 1 });
  recording.move({}, { type: 'decline' });
  recording.notice('undo', seat, played);
  recording.notice('undo', seat, start);
  recording.move({ byStandIn: true }, { type: 'concede', win: 2 });
  recording.notice('claim-win', 0);

  const { events, ...rest } = transcriptOf(replayOf(recording.endedWith(onTime), catalog));

  expect(events.filter(({ type }) => type !== 'opened')).toMatchObject([
    { type: 'game-started' },
    { type: 'conceded', win: 2 },
  ]);
  expect(rest).toEqual({
    names: ['Someone', 'Bot easy'],
    date: '2030-01-01',
    start: null,
    end: recording.state,
    forfeit: { by: 'time', losers: [0] },
    standIns: [seat],
  });
});

it('starts from the position that a game was played on from', () => {
  const recording = new Recording(backgammon, [person(), bot]);
  const start = recording.state;
  recording.move();
  const record = { ...recording.endedWith({ kind: 'agreed' }), branched: true };

  expect(transcriptOf(replayOf(record, catalog))).toMatchObject({ start, forfeit: null });
});
