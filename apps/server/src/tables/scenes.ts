import {
  seatsOf,
  type LogEntry,
  type Scene,
  type StepMessage,
  type Table as TableDto,
  type Viewer,
} from '@turnstone/contracts';
import { eventsFor } from '@turnstone/engine';
import jsonPatch from 'fast-json-patch';
import { forbidden } from '../problems/refused';
import { statusOf, summaryOf, toActAt, type Change, type StartedTable, type Table } from './table';

// Whatever leaves the server about a table is made in this file, for one viewer at a time.

/** A player looks through their seat. With none, or with several and none named, they spectate. */
export function viewerFor(table: Table, playerId: string | undefined, asked?: Viewer): Viewer {
  const own = seatsOf(table, playerId);
  if (asked === undefined) return own.length === 1 ? (own[0] ?? 'spectator') : 'spectator';
  if (asked === 'spectator' || own.includes(asked)) return asked;
  throw forbidden('not-your-seat', 'that seat is not yours');
}

export function tableFor(table: Table, viewer: Viewer, now: number): TableDto {
  return { ...summaryOf(table), ...sceneFor(table, viewer), seq: table.seq, viewer, now };
}

export function logEntryFor(
  seq: number,
  { deed, announcements = [] }: Omit<Change, 'position'>,
  viewer: Viewer,
): LogEntry {
  const events = eventsFor(announcements, viewer);
  return deed.type === 'start' || deed.type === 'move'
    ? { seq, events }
    : { seq, events, notice: deed };
}

/** A message for each seat that a person holds, and one for all spectators. */
export function messagesFor(
  before: StartedTable,
  change: Change,
  table: StartedTable,
): Map<Viewer, StepMessage> {
  const people = table.seats.flatMap(({ kind }, seat) => (kind === 'bot' ? [] : [seat]));
  return new Map(
    [...people, 'spectator' as const].map((viewer) => [
      viewer,
      {
        tableId: table.id,
        ...logEntryFor(table.seq, change, viewer),
        patch: jsonPatch.compare(sceneFor(before, viewer), sceneFor(table, viewer)),
      },
    ]),
  );
}

/** Each step's scenes are the next one's starting point. */
const scenes = new WeakMap<Table, Map<Viewer, Scene>>();

function sceneFor(table: Table, viewer: Viewer): Scene {
  const known = scenes.get(table) ?? new Map<Viewer, Scene>();
  const scene = known.get(viewer) ?? drawScene(table, viewer);
  scenes.set(table, known.set(viewer, scene));
  return scene;
}

function drawScene(table: Table, viewer: Viewer): Scene {
  const { game, position } = table;
  const mayDecide = viewer !== 'spectator' && !position?.resignations.includes(viewer);
  return {
    status: statusOf(table),
    toAct: toActAt(table),
    result: position?.result ?? null,
    course: position?.course ?? null,
    view: position ? game.view(position.state, viewer) : null,
    decisionId: mayDecide ? (position?.decisions[viewer] ?? null) : null,
  };
}
