import { at } from '@turnstone/engine';
import { describeMachine, figure, percent, table } from '../markdown';
import type { Stretch } from './workload';
import { describeUsage } from './memory';
import type { Scaling } from './nodes';
import type { Options } from './options';
import type { Capacity, Soak } from './run';

/** In Markdown. */
export function describeCapacity(capacity: Capacity, { database, pages }: Options): string {
  const node = [
    `The node ran on ${database === 'postgres' ? 'PostgreSQL' : 'the embedded database'}`,
    pages ? 'with its pages.' : 'without its pages.',
  ].join(', ');
  return [
    describeStretches(capacity),
    table(['What', 'Measured'], findings(capacity)),
    `${describeMachine()} ${node}`,
  ].join('\n\n');
}

function describeStretches(capacity: Capacity): string {
  const { samePace, sameRate, full, afterComeback } = capacity;
  const row = (stretch: Stretch, when = '') => [
    `${stretch.tables.toLocaleString('en')} tables${when}`,
    `${figure(stretch.everyMs / 1000)} s`,
    figure(stretch.movesPerSecond),
    figure(stretch.gamesPerSecond),
    figure(stretch.pages?.perSecond ?? 0),
    `${figure(stretch.medianMs)} ms`,
    `${figure(stretch.p99Ms)} ms`,
    `${figure(stretch.cpuPerMove)} µs`,
    percent(stretch.serverBusy),
    percent(stretch.rendererBusy),
    percent(stretch.generatorBusy),
    percent(stretch.stolen),
    String(stretch.failures + (stretch.pages?.failures ?? 0)),
  ];
  const times = ['A move every', 'Moves/s', 'New games/s', 'Pages/s', 'Median', 'p99'];
  const costs = ['CPU a move', 'Node busy', 'Renderer busy', 'Generator busy', 'Host took'];
  return table(
    ['Playing', ...times, ...costs, 'Refused'],
    [row(samePace), row(sameRate), row(full), row(afterComeback, ', after the restart')],
  );
}

function findings(capacity: Capacity): string[][] {
  const { full, samePace, sameRate, holdings, peakMegabytes, lobby, comeback } = capacity;
  const { deserted, stored } = capacity;
  const against = ({ cpuPerMove }: Stretch) => `${figure(full.cpuPerMove / cpuPerMove)} ×`;
  const seconds = (value: number | null) => (value === null ? 'never' : `${figure(value)} s`);
  const kilobytes = (bytes: number) => `${figure(bytes / 1000)} KB`;
  const rows = [
    ['CPU a move, against a tenth of the tables at the same pace', against(samePace)],
    ['The same, against a tenth at the same total rate', against(sameRate)],
    describePages(full),
    ['Memory, with all tables playing', describeUsage(holdings)],
    ['The most that was resident until then, in all', `${figure(peakMegabytes)} MB`],
    ['A restart, until the node is ready', seconds(comeback.ready)],
    ['Until half of the clients have their tables again', seconds(comeback.half)],
    [
      `Until all ${comeback.clients.toLocaleString('en')} have`,
      comeback.all === null ? `only ${comeback.back} came back` : seconds(comeback.all),
    ],
    ['The generator meanwhile', `${percent(comeback.generatorBusy)} busy`],
    deserted && ['When everybody left', describeUsage(deserted.before)],
    deserted && [`${figure(deserted.after.minute)} min later`, describeUsage(deserted.after)],
    [
      'The lobby, for each viewer',
      `${kilobytes(lobby.listBytes)}, then ${kilobytes(lobby.bytesPerSecond)} a second in ${figure(lobby.pushesPerSecond)} pushes`,
    ],
    stored && [
      `A stored game of Underlings for four, of ${figure(stored.moves)} moves`,
      `${kilobytes(stored.rows + stored.indexes)}, of which ${kilobytes(stored.indexes)} in indexes`,
    ],
  ];
  return rows.filter((row) => row !== undefined);
}

function describePages({ pages, rendererBusy }: Stretch): string[] | undefined {
  if (!pages) return undefined;
  const { perSecond, failures, medianMs, p99Ms } = pages;
  const rate = `${figure(perSecond)} a second, with ${failures} refused`;
  const times = `median ${figure(medianMs)} ms, p99 ${figure(p99Ms)} ms`;
  return ['Page loads', `${rate}; ${times}; the renderer ${percent(rendererBusy)} busy`];
}

export function describeSoak({ periods, growth, peakMegabytes, play }: Soak): string {
  const trend = table(
    [
      'Up to minute',
      'Resident',
      'Heap, at its lowest',
      'Renderer',
      'Tables in memory',
      'p99',
      'Host took',
    ],
    periods.map(({ minute, resident, heap, renderer, tables, stolen }, period) => [
      figure(minute),
      `${figure(resident)} MB`,
      `${figure(heap)} MB`,
      `${figure(renderer)} MB`,
      figure(tables),
      `${figure(at(play.p99MsByPeriod, period))} ms`,
      percent(stolen),
    ]),
  );
  const whole = table(
    ['What', 'Measured'],
    [
      [
        'Growth a minute, in the second half',
        `${growth.resident.toFixed(1)} MB resident, ${growth.heap.toFixed(1)} MB of heap, ${growth.renderer.toFixed(1)} MB in the renderer`,
      ],
      ['The most that was resident, in all', `${figure(peakMegabytes)} MB`],
      ['Moves a second', `${figure(play.movesPerSecond)}, with ${play.failures} refused`],
      ['Median and p99', `${figure(play.medianMs)} ms and ${figure(play.p99Ms)} ms`],
      describePages(play),
      ['The host took', percent(play.stolen)],
    ].filter((row) => row !== undefined),
  );
  return `${trend}\n\n${whole}`;
}

export function describeNodes(sites: Scaling[]): string {
  const costs = [
    'Read for each own move',
    'Of those, sent to all',
    'CPU a move',
    'Redis’s CPU a move',
  ];
  const rows = sites.map((site) => [
    String(site.nodes),
    site.isSpread ? 'on different nodes' : 'on one node',
    site.moves.toLocaleString('en'),
    site.readsPerMove.toFixed(2),
    site.toAllPerMove.toFixed(2),
    `${figure(site.cpuPerMove)} µs`,
    `${figure(site.redisCpuPerMove)} µs`,
  ]);
  return `${table(['Nodes', 'A table’s sockets', 'Moves', ...costs], rows)}\n\n${describeMachine()}`;
}
