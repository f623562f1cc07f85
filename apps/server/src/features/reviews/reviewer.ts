import { Inject, Injectable } from '@nestjs/common';
import { costWithin, severity, type Loss } from '@turnstone/bots';
import { withExpert } from '@turnstone/catalog/experts';
import type { Findings, Mistake } from '@turnstone/contracts';
import { at, sameJson } from '@turnstone/engine';
import type { GameReplay } from '@turnstone/records';
import { SETTINGS, type Settings } from '../../platform/settings';
import { BotPool, type Task } from '../../tables';
import { chartedSteps } from './chart';
import { expertReview } from './expert-review';
import { movesIn, type ReviewedMove } from './moves';
import { shortlist } from './shortlist';

const SUSPECTS = 16;
const MISTAKES_SHOWN = 6;
/** Milder mistakes are left out, such as those of a player who had lost already. */
const LEAST_SEVERITY = 0.02;

/**
 * Each task gets a share of the time that a bot has for a move. A review is stored for good, so
 * each also has a least number of playouts, however busy the machine is.
 */
const efforts = {
  chances: { share: 0.1, playouts: 40 },
  suspect: { share: 0.08, playouts: 30 },
  judge: { share: 0.8, playouts: 400 },
};

type Report = (progress: number) => Promise<void>;

@Injectable()
export class Reviewer {
  constructor(
    private readonly bots: BotPool,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  review(replay: GameReplay, report: Report): Promise<Findings> {
    const { id: game, expert } = withExpert(replay.game);
    if (!expert) return this.byPlayouts(replay, report);
    return expertReview(replay, async (steps, progress) => {
      await report(progress);
      return this.bots.atLeisure({ skill: 'analyse', game, asked: { steps }, seed: 0, effort: {} });
    });
  }

  /** Charts a finished game, glances at every decision, and looks hard at those that seem worst. */
  private async byPlayouts(replay: GameReplay, report: Report): Promise<Findings> {
    const { game, sides } = replay;
    const [steps, moves] = [chartedSteps(replay.last), movesIn(replay)];
    const total =
      (steps.length + SUSPECTS) * efforts.chances.share +
      moves.length * efforts.suspect.share +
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
    const asSeen = ({ seq, seat, played }: ReviewedMove) => ({
      view: game.view(replay.stateAt(seq), seat),
      seat,
      sides,
      played,
    });
    const chances: Findings['chances'] = [];
    const chart = async (seq: number) => {
      const known = chances.find((point) => point.seq === seq);
      if (known) return known.bySeat;
      const bySeat = await ask('chances', { state: replay.stateAt(seq), sides });
      chances.push({ seq, bySeat });
      return bySeat;
    };

    for (const seq of steps) await chart(seq);
    const suspects = [];
    for (const move of moves)
      suspects.push({ ...move, suspicion: await ask('suspect', asSeen(move)) });
    const mistakes: (Mistake & Loss)[] = [];
    for (const { seq, seat, played } of shortlist(suspects, SUSPECTS, (one) => one.suspicion)) {
      const verdict = await ask('judge', asSeen({ seq, seat, played }));
      if (!verdict) continue;
      const { better, points, reason } = verdict;
      // The chart gets a point at this very step, so that the two can be read side by side.
      const cost = costWithin(at(await chart(seq), seat), verdict);
      mistakes.push({ seq, seat, played, better, cost, points, ...(reason && { reason }) });
    }
    return {
      chances: chances.sort((one, other) => one.seq - other.seq),
      mistakes: shortlist(worthTelling(mistakes), MISTAKES_SHOWN, severity),
    };
  }
}

/** Of a player's mistakes with the very same reason, only the gravest. */
function worthTelling(mistakes: (Mistake & Loss)[]): (Mistake & Loss)[] {
  const repeats = (one: Mistake, other: Mistake) =>
    one.seat === other.seat && one.reason !== undefined && sameJson(one.reason, other.reason);
  return mistakes
    .filter((mistake) => severity(mistake) >= LEAST_SEVERITY)
    .sort((one, other) => severity(other) - severity(one))
    .filter((mistake, index, all) => !all.slice(0, index).some((other) => repeats(mistake, other)));
}
