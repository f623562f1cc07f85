import { barChart } from './chart';
import type { Finding, Measurement, Study } from './measurement';
import { CONTENDERS, contenders, type ContenderName } from './sockets/contenders';
import { caveats, describeCosts, figures, type Figure } from './sockets/figures';
import { race, type Readings } from './sockets/race';

type Results = Map<ContenderName, Readings>;

/** Each compares our server on PostgreSQL with one peer. */
const COMPARISONS: { name: string; cost: Figure; peer: ContenderName; target?: number }[] = [
  { name: 'durableMoveCpu', cost: figures.saturatedCpu, peer: 'boardgame-postgres', target: 10 },
  { name: 'inMemoryMoveCpu', cost: figures.saturatedCpu, peer: 'boardgame-memory' },
  { name: 'steadyMoveCpu', cost: figures.steadyCpu, peer: 'boardgame-postgres' },
  { name: 'moveBytes', cost: figures.bytes, peer: 'boardgame-postgres', target: 2 },
  { name: 'moveP99', cost: figures.p99, peer: 'boardgame-postgres', target: 2 },
  { name: 'spectatorCpu', cost: figures.watchedCpu, peer: 'relay', target: 0.6 },
];

/** What a move costs through real sockets, on our server and on its peers. */
export const sockets: Measurement = {
  name: 'sockets',
  async take() {
    const results = await race(CONTENDERS);
    const details = [describeCosts(results), caveats(results).join(' ')].join('\n\n').trim();
    return { findings: compare(results), details, chart: chart(results) };
  },
};

function compare(results: Results): Finding[] {
  return COMPARISONS.map(({ name, cost, peer, target }) => {
    const costOn = (contender: ContenderName) => {
      const readings = results.get(contender);
      if (!readings) throw new Error(`${contender} did not take part`);
      return cost.of(readings);
    };
    const [measured, yardstick] = [costOn('postgres'), costOn(peer)];
    const what = `${cost.title}, against ${contenders[peer].title}`;
    const { unit } = cost;
    return { name, what, ratio: yardstick / measured, target, measured, yardstick, unit };
  });
}

function chart(results: Results): Study['chart'] {
  const description = 'What a move costs on each server. Shorter is better';
  const { saturatedCpu, p99, bytes, watchedCpu } = figures;
  const panels = [saturatedCpu, p99, bytes, watchedCpu].map(({ title, unit, of }) => ({
    title,
    unit,
    bars: [...results].map(([name, readings]) => ({
      label: contenders[name].title,
      value: of(readings),
      highlighted: contenders[name].durable,
    })),
  }));
  return { file: 'move-costs.svg', description, svg: barChart(description, panels) };
}
