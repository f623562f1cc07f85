import { expert } from '@turnstone/backgammon/expert';
import { gradeOf } from '@turnstone/contracts';
import { at, type Level } from '@turnstone/engine';
import { estimateMean } from '../arena/interval';
import { figure, table } from '../markdown';
import { sum } from '../statistics';
import { analyse, type Verdict } from './analysis';
import { Match } from './match';

export interface Judged {
  match: Match;
  verdict: Verdict;
}

/** Has two levels play a match to 7, in seat order, and GNU Backgammon analyse it. */
export async function judgedMatch(levels: Level[], seed: number): Promise<Judged> {
  const match = new Match(7, seed);
  for (let seat = match.toAct; seat !== undefined; seat = match.toAct) {
    match.playBot(seat, at(levels, seat));
  }
  return { match, verdict: await analyse(match) };
}

export function describeErrors(levels: Level[], judged: Judged[]): string {
  const rows = [...new Set(levels)].map((level) => {
    const byMatch = judged.map(({ verdict }) =>
      verdict.seats.filter((_, seat) => levels[seat] === level),
    );
    const rate = estimateMean(
      byMatch.map((seats) => ({
        total: 1000 * sum(seats.map(({ lostByPlays, lostByCube }) => lostByPlays + lostByCube)),
        units: sum(seats.map(({ decisions }) => decisions)),
      })),
    );
    const decisions = sum(byMatch.flat().map((seat) => seat.decisions));
    const byCube = (1000 * sum(byMatch.flat().map((seat) => seat.lostByCube))) / decisions;
    const interval = [rate?.low, rate?.high].map((end) => end?.toFixed(2)).join('–');
    return [level, `${decisions}`, rate?.mean.toFixed(2) ?? '', interval, byCube.toFixed(2)];
  });
  return table(['Level', 'Decisions', 'Error rate', '95% interval', 'Of it, by the cube'], rows);
}

/** How the plays that our review flags compare with those that GNU Backgammon condemns or finds best. */
export function describeFlags(judged: Judged[]): string {
  const started = process.cpuUsage();
  const plays = judged.flatMap(({ match, verdict }) => {
    const own = match.decisions.filter(({ action }) => action.type === 'play');
    if (own.length !== verdict.plays.length) throw new Error('gnubg counts other plays than we do');
    return own.map(({ view, seat, action }, index) => ({
      ...at(verdict.plays, index),
      flagged: gradeOf(expert.assess(view, seat, action)?.equity ?? 0) !== undefined,
    }));
  });
  const seconds = process.cpuUsage(started).user / 1e6 / judged.length;

  const share = (some: unknown[], all: unknown[]) =>
    `${some.length} of ${all.length} (${((100 * some.length) / all.length).toFixed(1)}%)`;
  const veryBad = plays.filter((play) => play.veryBad);
  const flags = plays.filter((play) => play.flagged);
  return [
    `Very bad plays that we flag: ${share(
      veryBad.filter((play) => play.flagged),
      veryBad,
    )}.`,
    `Flags on plays that gnubg finds best: ${share(
      flags.filter(({ loss }) => loss <= 0),
      flags,
    )}.`,
    `Rating a match's plays took ${figure(seconds)} s of CPU, for ${plays.length} plays in all.`,
  ].join('\n');
}
