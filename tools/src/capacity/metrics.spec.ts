import { metricIn } from './metrics';

const text = `# HELP sockets Open sockets
sockets{kind="player"} 3
sockets{kind="visitor"} 4
sockets_total 100
bytes 1.5e3
`;

it.each([
  ['sockets', 7],
  ['bytes', 1500],
])('reads %s as %d', (name, value) => {
  expect(metricIn(text, name)).toBe(value);
});

it('does not take a missing metric for zero', () => {
  expect(() => metricIn(text, 'tables')).toThrow('no metric tables');
});
