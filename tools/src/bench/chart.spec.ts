import { barChart } from './chart';

it('draws bars in proportion, and none too short to see', () => {
  const bars = [1000, 200, 0.1].map((value) => ({ label: 'A & B', value, highlighted: false }));
  const svg = barChart('Costs', [{ title: 'CPU', unit: 'µs', bars }]);
  const widths = [...svg.matchAll(/class="plain".* width="(\d+)"/g)].map(([, width]) => +width);

  expect(widths).toEqual([widths[1] * 5, widths[1], 1]);
  expect(svg).toContain('>A &amp; B<');
});
