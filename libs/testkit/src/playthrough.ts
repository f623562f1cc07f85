import {
  isComposite,
  rulesVersionOf,
  type Announcement,
  type Game,
  type Typed,
} from '@turnstone/engine';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { demand } from './demands';
import { playMatch, stepsOf, type Match } from './match';
import type { Move, Plan } from './plan';

const MOVE_LINE = /^seat \d+: .*(?= \(1 of \d+\)$)/gm;

/**
 * Plays the moves of a game that is kept as text, and gives the text that today's rules produce
 * beside the one in the file. With UPDATE_PLAYTHROUGHS set, it writes the file first, but not over a
 * game that went otherwise under the same `rulesVersion`.
 *
 * The plan chooses only where the file has no legal move, so tuning `appeal` changes no playthrough.
 */
export function playthrough(game: Game, plan: Plan, file: URL): { played: string; kept: string } {
  const kept = existsSync(file) ? readFileSync(file, 'utf8').replaceAll('\r\n', '\n') : '';
  const moves = kept.match(MOVE_LINE) ?? [];
  const match = playMatch(game, plan, (state, turn) =>
    legalMoves(game, state).find((move) => describeMove(move) === moves[turn]),
  );
  const played = transcribe(match);
  if (!process.env.UPDATE_PLAYTHROUGHS) return { played, kept };
  demand(
    played === kept || !kept.startsWith(`${headingOf(match)}\n`),
    `the rules of ${game.id} have changed, so raise its rulesVersion`,
  );
  writeFileSync(file, played);
  return { played, kept: played };
}

function legalMoves(game: Game, state: object): Move[] {
  return game
    .toAct(state)
    .flatMap((seat) => game.actions(state, seat).map((action) => ({ seat, action })));
}

function transcribe(match: Match): string {
  const { game, start, turns } = match;
  const outcomes = stepsOf(match).flatMap(({ state }) => game.outcome(state) ?? []);
  const lines = [
    headingOf(match),
    ...start.announcements.map(describeAnnouncement),
    ...turns.flatMap((turn) => [
      `${describeMove(turn)} (1 of ${game.actions(turn.before, turn.seat).length})`,
      ...turn.step.announcements.map(describeAnnouncement),
    ]),
    ...outcomes.map((outcome) => `outcome: ${describeFields(outcome)}`),
  ];
  return `${lines.join('\n')}\n`;
}

function headingOf({ game, plan }: Match): string {
  const rules = rulesVersionOf(game) > 1 ? `, rules version ${rulesVersionOf(game)}` : '';
  const options = plan.options ? `, ${describeFields(plan.options)}` : '';
  return `${game.id} for ${plan.seats.length} players${options}, seed ${plan.seed}${rules}`;
}

function describeMove({ seat, action }: Move): string {
  return `seat ${seat}: ${describeTyped(action)}`;
}

function describeAnnouncement({ event, audience }: Announcement): string {
  return `    ${describeTyped(event)}${audience ? ` (heard ${describeFields(audience)})` : ''}`;
}

function describeTyped({ type, ...fields }: Typed): string {
  return `${type} ${describeFields(fields)}`.trimEnd();
}

function describeFields(fields: object): string {
  return Object.entries(fields)
    .map(([name, value]) => `${name}=${describeValue(value)}`)
    .join(' ');
}

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(describeValue).join(' ')}]`;
  return isComposite(value) ? `{${describeFields(value)}}` : String(value);
}
