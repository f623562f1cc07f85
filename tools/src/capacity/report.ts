import { describeMachine, figure, percent, table } from '../markdown';
import type { Stretch } from './hall';
import { describeHoldings, type Trend } from './memory';
import type { Options } from './options';
import type { Capacity } from './run';

/** In Markdown. */
export function describeCapacity(capacity: Capacity, { database, pages }: Options): string {
  const node = [
    `The node ran on ${database === 'postgres' ? 'PostgreSQL' : 'the embedded database'}`,
    pages ? 'with its pages.' : 'without its pages.',
  ].join(', ');
  return [
    describeStretches(capacity),
    table(['What', 'Measured'], findings(capacity)),
    ...(capacity.soak ? [describeTrend(capacity.soak)] : []),
    `${describeMachine()} ${node}`,
  ].join('\n\n');
}

function describeStretches(capacity: Capacity): string {
  const { samePace, sameRate, full, soak, afterComeback } = capacity;
  const row = (stretch: Stretch, when = '') => [
    `${stretch.tables.toLocaleString('en')} tables${when}`,
    `${figure(stretch.everyMs / 1000)} s`,
    figure(stretch.movesPerSecond),
    figure(stretch.gamesPerSecond),
    `${figure(stretch.medianMs)} ms`,
    `${figure(stretch.p99Ms)} ms`,
    `${figure(stretch.cpuPerMove)} µs`,
    percent(stretch.serverBusy),
    percent(stretch.generatorBusy),
    String(stretch.failures),
  ];
  const times = ['A move every', 'Moves/s', 'New games/s', 'Median', 'p99', 'CPU a move'];
  return table(
    ['Playing', ...times, 'Node busy', 'Generator busy', 'Refused'],
    [
      row(samePace),
      row(sameRate),
      row(full),
      ...(soak ? [row(soak.play, ', in the soak')] : []),
      row(afterComeback, ', after the restart'),
    ],
  );
}

function findings(capacity: Capacity): string[][] {
  const { full, samePace, sameRate, holdings, peakMegabytes, lobby, comeback } = capacity;
  const { soak, deserted, stored } = capacity;
  const against = ({ cpuPerMove }: Stretch) => `${figure(full.cpuPerMove / cpuPerMove)} ×`;
  const seconds = (value: number | null) => (value === null ? 'never' : `${figure(value)} s`);
  const kilobytes = (bytes: number) => `${figure(bytes / 1000)} KB`;
  const rows = [
    ['CPU a move, against a tenth of the tables at the same pace', against(samePace)],
    ['The same, against a tenth at the same total rate', against(sameRate)],
    ['Memory, with all tables playing', describeHoldings(holdings)],
    ['The most that was resident before the restart', `${figure(peakMegabytes)} MB`],
    soak && [
      'Growth a minute, in the second half of the soak',
      `${figure(soak.growth.resident)} MB resident, ${figure(soak.growth.heap)} MB of heap`,
    ],
    ['A restart, until the node is ready', seconds(comeback.ready)],
    ['Until half of the clients have their tables again', seconds(comeback.half)],
    [
      `Until all ${comeback.clients.toLocaleString('en')} have`,
      comeback.all === null ? `only ${comeback.back} came back` : seconds(comeback.all),
    ],
    ['The generator meanwhile', `${percent(comeback.generatorBusy)} busy`],
    deserted && ['When everybody left', describeHoldings(deserted.before)],
    deserted && [`${figure(deserted.after.minute)} min later`, describeHoldings(deserted.after)],
    [
      'The lobby, for each viewer',
      `${figure(lobby.list)} B, then ${figure(lobby.update)} B an update`,
    ],
    stored && [
      `A stored game of Underlings for four, of ${figure(stored.moves)} moves`,
      `${kilobytes(stored.rows + stored.indexes)}, of which ${kilobytes(stored.indexes)} in indexes`,
    ],
  ];
  return rows.filter((row) => row !== undefined);
}

function describeTrend({ periods }: Trend): string {
  return table(
    ['The soak, up to minute', 'Resident', 'Heap, at its lowest', 'Tables in memory'],
    periods.map(({ minute, resident, heap, tables }) => [
      figure(minute),
      `${figure(resident)} MB`,
      `${figure(heap)} MB`,
      figure(tables),
    ]),
  );
}
