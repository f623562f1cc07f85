import { pick, seededRandom, type Announcement, type Context, type Typed } from '@turnstone/engine';
import { demandNo, demandSame } from '../demands';
import { impurity, reloaded } from '../json';
import { eachTurn, playMove, stepsOf, viewersOf, type Match } from '../match';
import { setUp } from '../plan';

export function allIsJson(match: Match): void {
  const { game, plan } = match;
  const random = seededRandom(plan.seed);
  for (const { state, announcements } of stepsOf(match)) {
    const actions = game.toAct(state).flatMap((seat) => game.actions(state, seat));
    demandNo(impurity(state), 'state');
    demandNo(impurity(game.view(state, pick(viewersOf(match), random))), 'view');
    demandNo(impurity(actions), 'actions');
    demandNo(impurity(announcements), 'announcements');
    demandNo(impurity(game.outcome(state) ?? null), 'outcome');
  }
}

/** One twin is never copied, as in a bot's playout, and the other is only ever read from storage. */
export function twinPlaysAlike(match: Match): void {
  const { game, plan } = match;
  const live = setUp(game, plan, tableFor(plan.seed, []));
  demandSame(match.start.state, live, 'the same seed sets up another game');

  eachTurn(match, (turn) => {
    const stored = playMove(game, reloaded(live), turn, seededRandom(turn.seed));
    const heard: Announcement[] = [];
    game.apply(live, turn.seat, turn.action, tableFor(turn.seed, heard));
    demandSame(live, stored.state, 'the reloaded twin reached another state');
    demandSame(heard, stored.announcements, 'the reloaded twin heard other events');
  });
}

function tableFor(seed: number, heard: Announcement[]): Context<Typed> {
  return {
    random: seededRandom(seed),
    emit: (event, audience) => heard.push({ event, ...(audience && { audience }) }),
    reveal: () => undefined,
  };
}
