import { locales } from '@turnstone/ui';
import { underlings } from '@turnstone/underlings';
import { NAMES, sample } from '../test/games';
import { keysOf, render } from '../../../ui/test/render';
import kit from '.';
import Gallery, { messages as galleryMessages } from './entries/gallery';
import Rules, { messages as rulesMessages } from './entries/rules';
import Tutorial, { messages as tutorialMessages } from './entries/tutorial';
import { tableAfter } from './tutorial/lessons';

const moments = [...sample(1, 1, ({ state }) => [state.decision?.kind ?? 'over'])];

describe.each(locales)('in %s', (locale) => {
  it.each([
    ['rules', <Rules />, rulesMessages],
    ['gallery', <Gallery />, galleryMessages],
    ['tutorial', <Tutorial onwards={null} />, tutorialMessages],
  ])('shows the %s with no message missing', async (_, page, messages) => {
    const texts = await messages(locale);
    expect(keysOf(texts)).toEqual(keysOf(await messages('en')));
    expect(render(page, locale, texts)).toContain('<h2');
  });

  it.each(moments)(
    'marks something for the player to act alone: %s',
    async (_, [{ state, events }]) => {
      const texts = await kit.messages(locale);
      const [seat] = underlings.toAct(state);
      const marksFor = (viewer: number | 'spectator') => {
        const view = underlings.view(state, viewer);
        const shared = {
          view,
          viewer,
          names: NAMES,
          over: seat === undefined,
          step: { seq: 1, events },
          pointedAt: events[0],
        };
        const board = <kit.Board {...shared} canAct={viewer === seat} onAction={() => undefined} />;
        return render(
          <>
            {board}
            <kit.Scores view={view} names={NAMES} />
          </>,
          locale,
          texts,
        ).includes('data-legal');
      };
      expect([marksFor(seat ?? 0), marksFor('spectator')]).toEqual([seat !== undefined, false]);
    },
  );
});

it.each([false, true])('shows who is to act unless the game was cut short: %s', async (over) => {
  const board = (
    <kit.Board
      view={tableAfter(0).view}
      viewer="spectator"
      names={NAMES}
      over={over}
      canAct={false}
      onAction={() => undefined}
      step={{ seq: 1, events: [] }}
      pointedAt={undefined}
    />
  );
  expect(render(board, 'en', await kit.messages('en')).includes('data-to-act')).toBe(!over);
});
