import type { Measurement } from './measurement';
import { describeFindings, ratiosOf, withFindings } from './report';

const speed: Measurement = { name: 'speed', headings: ['Ours', 'Theirs'], take: async () => [] };

const finding = { name: 'a', what: 'A', ratio: 123.4, measured: 1234, yardstick: 10, unit: 'm' };

it.each([
  [100, '| 123 (target 100) |'],
  [200, '| 123 (short of 200) |'],
  [undefined, '| 123   |'],
])('shows a ratio against a target of %s', (target, cell) => {
  expect(describeFindings(speed, [{ ...finding, target }])).toContain(cell);
});

it('shows how far the rounds were apart', () => {
  const text = describeFindings(speed, [{ ...finding, spread: [98.76, 150], target: 100 }]);
  expect(text).toContain('| 123 (rounds 98.8–150; target 100) |');
});

it('gives a figure that has no yardstick as it is, with no ratio', () => {
  const rate = { name: 'b', what: 'B', measured: 5000, unit: 'm' };
  expect(describeFindings(speed, [rate])).toMatch(/\| 5,000 m \| +\| +\|$/);
  expect(ratiosOf([finding, rate])).toEqual({ a: 123.4, b: 5000 });
});

it('replaces only the figures between a measurement’s own markers', () => {
  const page = (figures: string) =>
    `Before\n\n<!-- bench:speed -->\n\n${figures}\n\n<!-- /bench:speed -->\n\nAfter\n`;
  expect(withFindings(page('old'), speed, 'new')).toBe(page('new'));
  expect(() => withFindings('No markers', speed, 'new')).toThrow('<!-- bench:speed -->');
});
