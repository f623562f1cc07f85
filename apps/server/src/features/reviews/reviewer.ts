import { Inject, Injectable } from '@nestjs/common';
import type { Findings, Mistake } from '@turnstone/contracts';
import { at, range } from '@turnstone/engine';
import type { GameReplay } from '@turnstone/records';
import { SETTINGS, type Settings } from '../../platform/settings';
import { BotPool, type Task } from '../../tables';

const CHART_POINTS = 60;
const SUSPECTS = 12;
const MISTAKES_SHOWN = 6;

/**
 * Each task gets a share of the time that a bot has for a move. A review is kept for good, so it also
 * gets some playouts at least, however starved its thread is.
 */
const efforts = {
  chances: { share: 0.1, playouts: 40 },
  suspect: { share: 0.08, playouts: 30 },
  judge: { share: 0.8, playouts: 400 },
};

type PlayedMove = Pick<Mistake, 'seq' | 'seat' | 'played'>;

const costliest = <Found extends { cost: number }>(found: Found[], most: number) =>
  found.sort((one, other) => other.cost - one.cost).slice(0, most);

/** Charts a finished game, glances at every decision, and looks hard at those that seem worst. */
@Injectable()
export class Reviewer {
  constructor(
    private readonly bots: BotPool,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async review(replay: GameReplay, report: (progress: number) => Promise<void>): Promise<Findings> {
    const { game, record } = replay;
    const [moments, decisions] = [chartedMoments(replay), decisionsIn(replay)];
    const total =
      moments.length * efforts.chances.share +
      decisions.length * efforts.suspect.share +
      SUSPECTS * efforts.judge.share;
    let done = 0;
    const ask = async <Name extends keyof typeof efforts>(
      skill: Name,
      asked: Task<Name>['asked'],
    ) => {
      await report(done / total);
      const { share, playouts } = efforts[skill];
      done += share;
      const effort = { milliseconds: this.settings.BOT_THINK_MS * share, playouts };
      return this.bots.atLeisure({
        skill,
        asked,
        effort,
        game: game.id,
        seed: Math.round(done * 1000),
      });
    };
    const asSeen = ({ seq, seat, played }: PlayedMove) => ({
      view: game.view(replay.stateAt(seq), seat),
      seat,
      played,
    });

    const chances = [];
    for (const seq of moments) {
      const bySeat = await ask('chances', { state: replay.stateAt(seq) });
      chances.push({ seq, bySeat: bySeat.slice(0, record.seats.length) });
    }
    const suspects = [];
    for (const decision of decisions)
      suspects.push({ ...decision, cost: await ask('suspect', asSeen(decision)) });
    const mistakes: Mistake[] = [];
    for (const suspect of costliest(suspects, SUSPECTS)) {
      const verdict = await ask('judge', asSeen(suspect));
      if (verdict) mistakes.push({ ...suspect, ...verdict });
    }
    return { chances, mistakes: costliest(mistakes, MISTAKES_SHOWN) };
  }
}

/** Evenly spread, from the first step to the last. */
function chartedMoments({ last }: GameReplay): number[] {
  const points = Math.min(last, CHART_POINTS);
  return range(points).map(
    (point) => 1 + Math.round((point * (last - 1)) / Math.max(1, points - 1)),
  );
}

/** The moves that people made and did not take back. Among bots alone, the bots' moves. */
function decisionsIn({ record: { steps, seats } }: GameReplay): PlayedMove[] {
  const moves: (PlayedMove & { byBot: boolean })[] = [];
  for (const [seq, { deed }] of steps.entries()) {
    // An undo takes the bots' answers back too.
    if (deed.type === 'undo') moves.splice(moves.findLastIndex(({ seat }) => seat === deed.seat));
    if (deed.type !== 'move') continue;
    const { seat, action: played, byStandIn = false } = deed;
    moves.push({ seq, seat, played, byBot: byStandIn || at(seats, seat).kind === 'bot' });
  }
  const byPeople = moves.filter(({ byBot }) => !byBot);
  return (byPeople.length > 0 ? byPeople : moves).map(({ seq, seat, played }) => ({
    seq,
    seat,
    played,
  }));
}
