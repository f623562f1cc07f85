import { underlings, type Action, type State, type View } from '@turnstone/underlings';
import kit from '..';
import { NAMES, sample } from '../../test/games';
import { render } from '../../../../ui/test/render';
import { click, marksFor } from './clicks';
import { dockOffers } from './offers';
import { routesFor } from './routes';
import { spots, type Spot } from './spots';
import { suggestionsFor } from './suggestion';

const sortOf = (action: Action) =>
  [action.type, 'at' in action ? action.at : '', 'as' in action ? 'joker' : ''].join(' ').trim();

function turnIn(state: State): { seat: number; view: View; legal: Action[] } {
  const [seat] = underlings.toAct(state);
  return { seat, view: underlings.view(state, seat), legal: underlings.actions(state, seat) };
}

/** One action of each sort that each kind of decision offers. */
const cases = [
  ...sample(15, 1, ({ state }) => {
    const { decision } = state;
    if (!decision) return [];
    return underlings
      .actions(state, decision.seat)
      .map((one) => `${decision.kind}: ${sortOf(one)}`);
  }),
].map(([name, [{ state }]]) => {
  const turn = turnIn(state);
  const [suggested] = turn.legal.filter((action) => name.endsWith(`: ${sortOf(action)}`));
  return { name, suggested, ...turn };
});

type Case = (typeof cases)[number];

/** Every action that a player can come to by clicking only what is suggested `now`. */
function followed({ view, legal, suggested }: Case, start: Spot[]): Action[] {
  const routes = routesFor(view, legal, dockOffers(view, legal));
  const from = (selection: Spot[]): Action[] =>
    [
      ...suggestionsFor(
        routes.filter(({ action }) => action === suggested),
        selection,
        marksFor(routes, selection),
      ),
    ]
      .filter(([, urgency]) => urgency === 'now')
      .map(([spot]) => click(routes, selection, spot))
      .flatMap((result) => ('action' in result ? [result.action] : from(result.selection)));
  return from(start);
}

it('is tried on all 15 types of action', () => {
  expect(new Set(cases.map(({ suggested }) => suggested.type)).size).toBe(15);
});

describe.each(cases)('$name', (example) => {
  const { seat, view, legal, suggested } = example;

  it('leads click by click to the suggested action', () => {
    expect(new Set(followed(example, []))).toEqual(new Set([suggested]));
  });

  it('leads to no other action after a stray click', () => {
    const routes = routesFor(view, legal, dockOffers(view, legal));
    const reached = [...marksFor(routes, []).keys()]
      .map((spot) => click(routes, [], spot))
      .flatMap((result) => ('selection' in result ? followed(example, result.selection) : []));
    expect(reached.filter((action) => action !== suggested)).toEqual([]);
  });

  it('is marked on the table in a review', async () => {
    const board = (
      <kit.Board
        view={view}
        viewer={seat}
        names={NAMES}
        over={false}
        canAct={false}
        onAction={() => undefined}
        step={{ seq: 1, events: [] }}
        pointedAt={undefined}
        suggested={suggested}
      />
    );
    const html = render(board, 'en', await kit.messages('en'));
    expect(html).toContain('data-suggested="now"');
    expect(html).not.toContain('data-legal');
  });
});

it('knows an action whatever the order of its fields', () => {
  const spot = spots.offer({ type: 'claim', slot: 1 });
  expect(spots.offer({ slot: 1, type: 'claim' })).toBe(spot);
  expect(spots.offer({ type: 'claim', slot: 2 })).not.toBe(spot);
});
