import { locales, type Locale } from '@turnstone/ui';
import type { Action, View } from '@turnstone/up-and-down';
import type { ComponentProps } from 'react';
import kit from '..';
import { render } from '../../../../ui/test/render';
import { aView } from '../../test/views';

const names = ['Ada', 'Bo'];

async function board(
  view: View,
  props?: Partial<ComponentProps<typeof kit.Board>>,
  locale: Locale = 'en',
) {
  const page = (
    <kit.Board
      view={view}
      viewer={view.seat ?? 'spectator'}
      names={names}
      over={Boolean(view.ending)}
      canAct={view.turn === view.seat}
      onAction={() => undefined}
      step={{ seq: 1, events: [] }}
      pointedAt={undefined}
      {...props}
    />
  );
  return render(page, locale, await kit.messages(locale));
}

/** The values of one attribute, on the elements that also have another. */
function valuesOf(html: string, attribute: string, having = attribute): string[] {
  const tags = (html.match(/<[^>]+>/g) ?? []).filter((tag) => tag.includes(` ${having}=`));
  return tags.flatMap((tag) => new RegExp(` ${attribute}="(.*?)"`).exec(tag)?.[1] ?? []);
}

describe('the board', () => {
  it('shows the two top cards, and the hand sorted by rank', async () => {
    const html = await board(aView({ hand: ['KS', '10D', 'AH'] }));
    expect(valuesOf(html, 'data-card')).toEqual(['9H', '9C', 'AH', '10D', 'KS']);
  });

  it('shows a spectator no hand, and nothing to do', async () => {
    const html = await board(aView({ seat: null, hand: [] }));
    expect(valuesOf(html, 'data-card')).toEqual(['9H', '9C']);
    expect(html).not.toContain('data-legal');
  });

  it('marks and names what may be clicked', async () => {
    const html = await board(aView({ hand: ['7H', '8S', 'JC', 'KS'] }));
    expect(valuesOf(html, 'aria-label', 'data-legal')).toEqual([
      '7 of hearts, fits the left pile',
      '8 of spades, fits both piles',
      'jack of clubs, fits the right pile',
      'Draw from your stack, 21 cards',
    ]);
  });

  it('marks nothing while the viewer may not act', async () => {
    expect(await board(aView(), { canAct: false })).not.toContain('data-legal');
  });

  it('shows who is to play, unless the game was cut short', async () => {
    expect(await board(aView())).toContain('To play');
    expect(await board(aView(), { over: true, canAct: false })).not.toContain('To play');
  });

  it('marks what a line of the log touched', async () => {
    const html = await board(aView(), { pointedAt: { type: 'drew', seat: 0, card: 'KS' } });
    expect(valuesOf(html, 'data-spot', 'data-pointed-at')).toEqual(['KS', 'stack-0']);
  });

  describe.each([true, false])('when canAct is %s', (canAct) => {
    it.each<[Action, string[]]>([
      [{ type: 'play', card: '8S', pile: 1 }, ['pile-1', '8S']],
      [{ type: 'draw' }, ['stack-0']],
      [{ type: 'mix' }, ['mix-or-pass']],
      [{ type: 'pass' }, ['mix-or-pass']],
    ])('marks the suggestion %j', async (suggested, spots) => {
      const html = await board(aView(), { suggested, canAct });
      expect(valuesOf(html, 'data-spot', 'data-suggested')).toEqual(spots);
    });
  });

  it('lays both hands open, named and with nothing to click', async () => {
    const seatViews = [aView({ hand: ['KS', 'AH'] }), aView({ seat: 1, hand: ['2D'] })];
    const html = await board(aView({ seat: null, hand: [] }), { seatViews });
    expect(valuesOf(html, 'data-card', 'role')).toEqual(['2D', 'AH', 'KS']);
    expect(valuesOf(html, 'aria-label')).toEqual(
      expect.arrayContaining(['Bo’s hand, 1 card', '2 of diamonds', 'Ada’s hand, 2 cards']),
    );
    expect(html).not.toMatch(/data-legal|back-/);
  });

  it.each(locales)('has its texts in %s', async (locale) => {
    expect(await board(aView({ passes: 1 }), {}, locale)).not.toContain('upAndDown.');
  });
});

it.each(locales)('adds up the scores in %s', async (locale) => {
  const scores = <kit.Scores view={aView({ ending: 'blocked' })} names={names} />;
  const html = render(scores, locale, await kit.messages(locale));
  expect(html).toMatch(/Bo<.*>5<.*>20<.*>25</);
});
