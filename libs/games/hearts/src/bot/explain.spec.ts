import { hearts } from '..';
import { given, pass, play } from '../../test/given';
import { midDeal, MOON_RUN } from '../../test/mid-deal';

function reason(trick: string, played: string, better: string, fields = {}) {
  const cards = trick.split(' ').filter(Boolean);
  const game = given([`${played} ${better}`, '', '', ''], {
    trick: { leader: (4 - cards.length) % 4, cards },
    ...fields,
  });
  return hearts.explain(game.view(0), 0, play(played), play(better));
}

it.each([
  ['2S QS', 'AS', '3S', 'takes-queen', { card: '3S' }],
  ['JS', 'QS', '3S', 'takes-queen', { card: '3S' }],
  ['9D 2H 3H', 'KD', '4D', 'takes-hearts', { card: '4D', count: 2 }],
  ['2S', 'KS', '9S', 'risks-queen', { card: 'KS' }],
  ['', 'KS', '2D', 'risks-queen', { card: 'KS' }],
  ['9D', 'AH', 'QS', 'keeps-danger', { card: 'QS' }],
  ['2S 3S 9S', '4S', 'AS', 'keeps-danger', { card: 'AS' }],
  ['AD', '2D', 'KD', 'keeps-high-card', { card: 'KD' }],
  ['', 'QS', '2D', 'leads-queen', { card: 'QS' }],
  ['', 'AD', '2D', 'leads-winner', { card: 'AD' }],
])('after "%s", %s for %s: %s', (trick, played, better, code, params) => {
  expect(reason(trick, played, better)).toEqual({ code, params });
});

it('minds the jack of diamonds only if it counts', () => {
  const options = { jackOfDiamonds: true };
  expect(reason('JD', '2D', 'AD', { options })?.code).toBe('misses-jack');
  expect(reason('JD', '2D', 'AD')).toBeUndefined();
});

it('sees a moon that is let through, or given up', () => {
  const { view, seat } = midDeal(MOON_RUN.plays, MOON_RUN.hand);
  expect(hearts.explain(view, seat, play('6D'), play('JD'))?.code).toBe('allows-moon');
  expect(reason('9H', '2H', 'AH', { past: 'KH QH JH 10H' })?.code).toBe('gives-up-moon');
});

it.each([
  ['2D', 'AS', 'keeps-danger'],
  ['JS', '9D', 'passes-guard'],
  ['2D', 'AH', 'keeps-high-card'],
  ['9D', '8C', undefined],
])('passing %s for %s: %s', (played, better, code) => {
  const view = given([`${played} ${better}`, '', '', ''], { phase: 'passing', past: null }).view(0);
  expect(hearts.explain(view, 0, pass(played), pass(better))?.code).toBe(code);
});
