import {
  GameRecord,
  isSameJson,
  limits,
  RECORD_FORMAT,
  RECORD_VERSION,
  type RecordedStep,
} from '@turnstone/contracts';
import type { Game } from '@turnstone/engine';
import { z } from 'zod';
import { BadRecord } from './bad-record';
import { excessIn } from './json-bounds';
import { mustHaveSoundPositions } from './positions';
import { GameReplay } from './game-replay';

const Label = z.object({ format: z.literal(RECORD_FORMAT), version: z.number() });
const Outline = GameRecord.extend({ steps: z.array(z.unknown()).min(1) });
/** Other tools put a space before the time, or write an offset as +0200 or +02. */
const AnyTime = z
  .string()
  .overwrite((time) =>
    time
      .replace(' ', 'T')
      .replace(
        /(\d[+-]\d\d)(\d\d)?$/,
        (_, hours: string, minutes?: string) => `${hours}:${minutes ?? '00'}`,
      ),
  );
const { element: ExportedStep } = GameRecord.shape.steps;
const Step = ExportedStep.extend({ at: AnyTime.pipe(ExportedStep.shape.at) });
const LocalTime = z.object({ at: AnyTime.pipe(z.iso.datetime({ local: true }).regex(/\d$/)) });

/** Opens a file that a user brought, or throws `BadRecord`. Every position in it can be shown. */
export async function readRecord(file: Blob, games: readonly Game[]): Promise<GameReplay> {
  if (file.size > limits.recordBytes) throw new BadRecord('too-large');
  const replay = replayOf(recordIn(jsonIn(await file.text())), games);
  mustHaveItsOptions(replay);
  mustSeatItsGame(replay);
  mustHaveSoundPositions(replay, file.size);
  return replay;
}

export function replayOf(record: GameRecord, games: readonly Game[]): GameReplay {
  const game = games.find(({ id }) => id === record.game);
  if (!game) throw new BadRecord('unknown-game', record.game);
  if (record.steps.some(({ whole }) => whole && whole.stateVersion > game.stateVersion)) {
    throw new BadRecord('newer');
  }
  return new GameReplay(game, record);
}

function jsonIn(text: string): unknown {
  const excess = excessIn(text);
  if (excess) throw new BadRecord('excessive', excess);
  try {
    return JSON.parse(text);
  } catch {
    throw new BadRecord('not-json');
  }
}

function recordIn(json: unknown): GameRecord {
  const { data: label } = Label.safeParse(json);
  if (!label) throw new BadRecord('foreign');
  if (label.version > RECORD_VERSION) throw new BadRecord('newer');

  // Step by step, since the schema of the whole would list every fault of every step.
  const outline = parsed(Outline, json);
  const steps = outline.steps.map(stepIn);
  if (steps.reduce((sum, { draws }) => sum + draws.length, 0) > limits.recordDraws) {
    throw new BadRecord('excessive', `over ${limits.recordDraws} draws`);
  }
  return { ...outline, steps };
}

function stepIn(json: unknown, index: number): RecordedStep {
  try {
    return parsed(Step, json, 'steps', index);
  } catch (error) {
    throw LocalTime.safeParse(json).success
      ? new BadRecord('no-time-zone', `steps.${index}.at`)
      : error;
  }
}

function parsed<Value>(schema: z.ZodType<Value>, json: unknown, ...path: PropertyKey[]): Value {
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  throw new BadRecord('malformed', [...path, ...(error.issues[0]?.path ?? [])].join('.'));
}

function mustHaveItsOptions({ game, record }: GameReplay): void {
  for (const [id, value] of Object.entries(record.options ?? {})) {
    const option = game.options?.find((known) => known.id === id);
    if (!option?.values.includes(value)) throw new BadRecord('malformed', `options.${id}`);
  }
}

function mustSeatItsGame(replay: GameReplay): void {
  const { game, record } = replay;
  const { length: seats } = record.seats;
  if (seats < game.players.min || seats > game.players.max)
    throw new BadRecord('malformed', 'seats');
  if (record.sides && !isSameJson(record.sides, replay.sides)) {
    throw new BadRecord('malformed', 'sides');
  }
  if (record.result.kind === 'ranked' && record.result.standings.length !== seats) {
    throw new BadRecord('malformed', 'result.standings');
  }
}
