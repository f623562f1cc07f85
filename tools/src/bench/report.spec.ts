import type { Measurement } from './measurement';
import { describeFindings, withFindings } from './report';

const speed: Measurement = { name: 'speed', headings: ['Ours', 'Theirs'], take: async () => [] };

it.each([
  [100, '| 123 (target 100) |'],
  [200, '| 123 (short of 200) |'],
  [undefined, '| 123   |'],
])('shows a ratio against a target of %s', (target, cell) => {
  const finding = { name: 'a', what: 'A', ratio: 123.4, measured: 1234, yardstick: 10, unit: 'm' };
  expect(describeFindings(speed, [{ ...finding, target }])).toContain(cell);
});

it('replaces only the figures between a measurement’s own markers', () => {
  const page = (figures: string) =>
    `Before\n\n<!-- bench:speed -->\n\n${figures}\n\n<!-- /bench:speed -->\n\nAfter\n`;
  expect(withFindings(page('old'), speed, 'new')).toBe(page('new'));
  expect(() => withFindings('No markers', speed, 'new')).toThrow('<!-- bench:speed -->');
});
