import { Inject, Injectable } from '@nestjs/common';
import type { Findings, Mistake } from '@turnstone/contracts';
import { at, range } from '@turnstone/engine';
import type { Reel } from '@turnstone/records';
import { Thinkers } from '../bots/thinkers';
import { SETTINGS, type Settings } from '../settings';

const CHART_POINTS = 80;
const SUSPECTS = 12;
const MISTAKES_SHOWN = 6;
/** Of the time that a bot has for a move: for each point of the chart, decision, and suspect. */
const shares = { chart: 0.08, glance: 0.04, scrutiny: 0.8 };

type Decision = Pick<Mistake, 'seq' | 'seat' | 'played'>;

/** Charts a finished game, glances at every decision, and looks hard at those that seem worst. */
@Injectable()
export class Reviewer {
  constructor(
    private readonly thinkers: Thinkers,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async review(reel: Reel, report: (progress: number) => Promise<void>): Promise<Findings> {
    const { game } = reel;
    const [moments, decisions] = [chartedMoments(reel), decisionsIn(reel)];
    const total =
      moments.length * shares.chart + decisions.length * shares.glance + SUSPECTS * shares.scrutiny;
    let done = 0;
    const task = async (share: number) => {
      await report(done / total);
      done += share;
      return { game: game.id, seed: done * 1000, milliseconds: this.settings.BOT_THINK_MS * share };
    };

    const costliest = async (among: Decision[], share: number, most: number) => {
      const mistakes: Mistake[] = [];
      for (const { seq, seat, played } of among) {
        const asked = { view: game.view(reel.stateAt(seq), seat), seat, played };
        const verdict = await this.thinkers.atLeisure({
          skill: 'judge',
          asked,
          ...(await task(share)),
        });
        if (verdict) mistakes.push({ seq, seat, played, ...verdict });
      }
      return mistakes.sort((one, other) => other.cost - one.cost).slice(0, most);
    };

    const chances = [];
    for (const seq of moments) {
      const asked = { state: reel.stateAt(seq) };
      const bySeat = await this.thinkers.atLeisure({
        skill: 'chances',
        asked,
        ...(await task(shares.chart)),
      });
      chances.push({ seq, bySeat });
    }
    const suspects = await costliest(decisions, shares.glance, SUSPECTS);
    return { chances, mistakes: await costliest(suspects, shares.scrutiny, MISTAKES_SHOWN) };
  }
}

/** Evenly spread, from the first step to the last. */
function chartedMoments({ last }: Reel): number[] {
  const points = Math.min(last, CHART_POINTS);
  return range(points).map(
    (point) => 1 + Math.round((point * (last - 1)) / Math.max(1, points - 1)),
  );
}

/** The moves that people made and did not take back. Among bots alone, the bots' moves. */
function decisionsIn({ record: { steps, seats } }: Reel): Decision[] {
  const moves: Decision[] = [];
  for (const [seq, { deed }] of steps.entries()) {
    if (deed.type === 'move') moves.push({ seq, seat: deed.seat, played: deed.action });
    if (deed.type === 'undo') moves.pop();
  }
  const byPeople = moves.filter(({ seat }) => at(seats, seat).kind !== 'bot');
  return byPeople.length > 0 ? byPeople : moves;
}
