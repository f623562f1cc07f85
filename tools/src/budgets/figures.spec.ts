import { describeRow, tableOf } from './figures';

it('marks a figure that is over its budget, and names its culprits once', () => {
  const figures = [
    { what: 'Shown', value: 1.5, budget: 1.5, unit: 's', culprits: ['nobody'] },
    { what: 'Shift', value: 0.0001, budget: 0, culprits: ['P', 'P'] },
  ];
  const row = { subject: 'Home', figures };

  expect(describeRow(row).split('\n')).toEqual([
    'Home',
    '  ok   Shown: 1.5 s (budget 1.5 s)',
    '  OVER Shift: 0.0001 (budget 0)',
    '       P',
  ]);
  expect(tableOf({ heading: 'Page' }, [row])).toMatch(/\| Home +\| 1.5 s \| 0.0001, over \|$/);
});
