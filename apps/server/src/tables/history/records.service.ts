import { Injectable } from '@nestjs/common';
import {
  deltaBetween,
  invalid,
  noSuchTable,
  notFinished,
  notFound,
  RECORD_FORMAT,
  RECORD_VERSION,
  type GameRecord,
  type RecordedStep,
  type Seat,
} from '@turnstone/contracts';
import type { FileFormat, Game } from '@turnstone/engine';
import { commitmentTo, GameReplay, transcriptOf } from '@turnstone/records';
import type { Position } from '@turnstone/table';
import { Readable } from 'node:stream';
import { Database } from '../../platform/database';
import { Games } from '../games';
import { summaryOfRow } from '../storage/rows';
import { positionAfter, StepReader, type StoredStep } from '../storage/step-reader';
import { selectTables } from '../storage/tables.repository';

export const neverDealt = () => notFound('no-such-step', 'this game ended before it was dealt');

/** A game takes one step to be dealt, and another to end. */
const hasRecord = ({ status, seq }: { status: string; seq: number }) =>
  status === 'finished' && seq > 1;

/** A record whose steps are yet to be read. A game can be long, so they come a few at a time. */
interface OpenRecord {
  head: Omit<GameRecord, 'steps'>;
  slices: AsyncIterable<RecordedStep[]>;
}

const OWN_FORMAT = 'json';

interface ExportedFile {
  name: string;
  type: string;
  pieces: AsyncIterable<string>;
}

/** Reads a finished game whole, with every hand, every draw and the secret. */
@Injectable()
export class RecordsService {
  constructor(
    private readonly database: Database,
    private readonly games: Games,
    private readonly steps: StepReader,
  ) {}

  async exists(id: string): Promise<boolean> {
    return (await selectTables(this.database.sql, [id])).some(hasRecord);
  }

  /** The exported file: the site's own record, or else one of the game's formats. */
  async file(id: string, format = OWN_FORMAT): Promise<ExportedFile> {
    const record = await this.open(id);
    const { endedAt } = await this.database.prisma.seat.findFirstOrThrow({
      where: { tableId: id },
    });
    // Knowing a private table's id is enough to see it, so the id stays out of a file that may be passed on.
    const ended = endedAt?.toISOString().slice(0, 16).replace(/[T:]/g, '-') ?? '';
    const name = `${record.head.game}-${ended}.${format}`;
    if (format === OWN_FORMAT) return { name, type: 'application/json', pieces: jsonOf(record) };

    const writer = formatOf(this.games.get(record.head.game), format);
    const text = writer.write(transcriptOf(await this.whole(record)));
    return { name, type: 'text/plain', pieces: Readable.from([text]) };
  }

  async replay(id: string): Promise<GameReplay> {
    return this.whole(await this.open(id));
  }

  private async whole({ head, slices }: OpenRecord): Promise<GameReplay> {
    const steps: RecordedStep[] = [];
    for await (const slice of slices) steps.push(...slice);
    return new GameReplay(this.games.get(head.game), { ...head, steps });
  }

  private async open(id: string): Promise<OpenRecord> {
    const [row] = await selectTables(this.database.sql, [id]);
    if (!row) throw noSuchTable();
    const summary = summaryOfRow(row, this.games.find(row.game));
    const { game, options, seats, sides, clock, result, playedOn } = summary;
    if (!result) throw notFinished();
    if (!hasRecord(row)) throw neverDealt();
    const head: OpenRecord['head'] = {
      format: RECORD_FORMAT,
      version: RECORD_VERSION,
      game,
      options,
      seats: seats.map(recordedSeat),
      sides,
      clock,
      result,
      commitment: commitmentTo(row.secret),
      secret: row.secret,
      branched: playedOn ?? false,
    };
    return { head, slices: recordedSteps(this.steps.slices(id, row.seq)) };
  }
}

function formatOf({ id, formats = [] }: Game, format: string): FileFormat {
  const found = formats.find(({ extension }) => extension === format);
  if (found) return found;
  const known = [OWN_FORMAT, ...formats.map(({ extension }) => extension)].join(' or ');
  throw invalid('unknown-format', `${id} can be exported as ${known}, and not as "${format}"`);
}

async function* jsonOf({ head, slices }: OpenRecord): AsyncIterable<string> {
  let lead = `${JSON.stringify(head).slice(0, -1)},"steps":[`;
  for await (const slice of slices) {
    yield lead + slice.map((step) => JSON.stringify(step)).join();
    lead = ',';
  }
  yield ']}';
}

function recordedSeat(seat: Seat): GameRecord['seats'][number] {
  if (seat.kind === 'bot' || seat.kind === 'anonymous') return seat;
  if (seat.kind === 'open') return { kind: 'anonymous' };
  const { name, botAccount, seed } = seat;
  return { kind: 'player', name, botAccount, seed };
}

/** A record keeps the rules' state, and leaves clocks and offers behind. */
async function* recordedSteps(slices: AsyncIterable<StoredStep[]>): AsyncIterable<RecordedStep[]> {
  let position: Position | undefined;
  for await (const rows of slices) {
    yield rows.map((row) => {
      const { deed, announcements, draws } = row;
      const before = position;
      position = positionAfter(before, row);
      const { stateVersion, rulesVersion, state } = position;
      return {
        ...{ deed, at: new Date(row.at).toISOString(), announcements, draws },
        ...(before?.rulesVersion !== rulesVersion && { rulesVersion: rulesVersion ?? 1 }),
        ...(before?.stateVersion === stateVersion
          ? { delta: deltaBetween(before.state, state) }
          : { whole: { stateVersion, state } }),
      };
    });
  }
}
