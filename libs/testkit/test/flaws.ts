import { at, illegalState, rankBy, type Context, type Option } from '@turnstone/engine';
import { highHand as sound, type Event, type State, type View } from './high-hand';
import { summary } from './high-hand-extras';

export type Flaw = Partial<typeof sound>;

/** The sound rules, with something more done after every action. */
export const afterwards = (more: (state: State, table: Context<Event>) => unknown): Flaw => ({
  apply(state, seat, action, table) {
    sound.apply(state, seat, action, table);
    more(state, table);
  },
});

/** The sound rules, at a table that has been tampered with. */
const atTable = (tamper: (table: Context<Event>) => Partial<Context<Event>>): Flaw => ({
  apply: (state, seat, action, table) =>
    sound.apply(state, seat, action, { ...table, ...tamper(table) }),
});

/** Everybody hears one field of the swapper's private event. */
export const telling = (field: 'gave' | 'got') =>
  atTable((table) => ({
    emit(event) {
      if (event.type === 'swapped' && field in event) {
        table.emit({ type: 'swapped', [field]: event[field] });
      }
    },
  }));

/** `view` shows both hands and `imagine` believes it, so the two agree with each other. */
export const openHands: Flaw = {
  view: (state, viewer) => ({
    ...sound.view(state, viewer),
    shown: state.hands.map((hand) => [...hand]),
  }),
};

const STAKES: Option = { id: 'stakes', values: [1, 2, 3], default: 1 };
const withOption = (changes: Partial<Option>): Flaw => ({ options: [{ ...STAKES, ...changes }] });

/** Loses a card, but only at the highest stakes. */
export const unsoundAtHighStakes: Flaw = {
  options: [STAKES],
  setup(players, table, options) {
    const state = sound.setup(players, table, options);
    if (options.stakes === 3) state.stock.pop();
    return state;
  },
};

/** By the first word of a property: games that it must fail, and with what complaint. */
export const flaws: [string, [what: string, flaw: Flaw, complaint: string][]][] = [
  [
    'declares',
    [
      ['has an option twice', { options: [STAKES, { ...STAKES, id: 'Stakes' }] }, 'the same id'],
      ['has an id that no flag can give', withOption({ id: 'a=b' }), 'not one word'],
      ['has a value that JSON would lose', withOption({ values: [1, Infinity] }), 'is Infinity'],
      ['has an option with one value', withOption({ values: [1] }), 'no choice'],
      ['has values that read the same', withOption({ values: [1, '1'] }), 'spelt alike'],
      ['has a default that it forbids', withOption({ default: 4 }), 'not among its values'],
    ],
  ],
  [
    'puts',
    [
      ['leaves a seat out', { sides: () => [[0]] }, 'each of 2 seats once'],
      ['has a seat on two sides', { sides: () => [[0, 1], [1]] }, 'each of 2 seats once'],
      ['has a side of nobody', { sides: () => [[0], [1], []] }, 'a side is empty'],
    ],
  ],
  [
    'ranks',
    [
      ['ranks partners apart', { sides: () => [[0, 1]] }, 'differ in rank or score'],
      ['counts its scores the other way', { best: 'lowest' }, 'but ranks lower'],
    ],
  ],
  [
    'sums',
    [
      [
        'counts the other way in its summary',
        { best: 'lowest', summary },
        'says that the highest score is best',
      ],
      [
        'scores partners apart in its summary',
        {
          sides: () => [[0, 1]],
          outcome: (state) => sound.outcome(state) && rankBy('highest', [1], [[0, 1]]),
          summary,
        },
        'gives partners different scores',
      ],
    ],
  ],
  [
    'ends',
    [
      ['goes on for ever', afterwards((state) => (state.turnsTaken %= 2)), 'does not end'],
      ['stops with no outcome', { outcome: () => undefined }, 'there is no outcome'],
      ['is decided too soon', { outcome: () => ({ kind: 'everybody-lost' }) }, 'still to act'],
    ],
  ],
  [
    'offers',
    [
      ['leaves a seat stuck', { actions: () => [] }, 'has no action'],
      ['offers actions out of turn', { actions: () => [{ type: 'stand' }] }, 'out of turn'],
    ],
  ],
  [
    'accepts',
    [
      [
        'objects to its own actions',
        { refusal: () => illegalState('no', 'no') },
        'offered, but no',
      ],
      ['has no opinion of an action', { appeal: () => () => NaN }, 'not a number'],
      [
        'offers an action twice',
        { actions: (state, seat) => [...sound.actions(state, seat), { type: 'stand' }] },
        'offered twice',
      ],
    ],
  ],
  [
    'refuses',
    [
      ['has no reason for a refusal', { refusal: () => undefined }, 'no reason why'],
      [
        'throws on garbage',
        {
          refusal: (state, seat, proposal) =>
            sound.refusal(state, seat, proposal) && illegalState('no', `not ${proposal.card}`),
        },
        'TypeError',
      ],
      [
        'changes the state while refusing',
        {
          refusal(state, seat, proposal) {
            state.stock.push(0);
            return sound.refusal(state, seat, proposal);
          },
        },
        'refusing changed the state',
      ],
    ],
  ],
  ['passes', [['loses a card', afterwards(({ stock }) => stock.pop()), 'a card is amiss']]],
  [
    'keeps',
    [
      [
        'has a Set in its state',
        afterwards((state) => Object.assign(state, { seen: new Set() })),
        'state.seen is a Set',
      ],
      [
        'has NaN in a view',
        { view: (state, viewer) => ({ ...sound.view(state, viewer), turnsTaken: NaN }) },
        'view.turnsTaken is NaN',
      ],
      [
        'has undefined in an event',
        afterwards((_, table) => table.emit({ type: 'swapped', got: undefined })),
        'event.got is undefined',
      ],
    ],
  ],
  [
    'plays',
    [
      [
        'has chance of its own',
        afterwards((state) => Object.assign(state, { luck: Math.random() })),
        'another state, at .luck',
      ],
      [
        'has one list in two places',
        afterwards((state: State & { logs?: number[][] }) => {
          state.logs ??= new Array<number[]>(2).fill([]);
          at(state.logs, 0).push(state.turnsTaken);
        }),
        'another state, at .logs',
      ],
      [
        'relies on the order of keys',
        afterwards(
          (state, table) => Object.keys(state)[0] === 'hands' && table.emit({ type: 'stood' }),
        ),
        'other events',
      ],
    ],
  ],
  [
    'shares',
    [
      ['has a shallow clone', { clone: (state) => ({ ...state }) }, 'a clone changed'],
      [
        'shows the very hand that it changes',
        {
          view: (state, viewer): View => ({
            ...sound.view(state, viewer),
            hand: viewer === 'spectator' ? [] : at(state.hands, viewer),
          }),
        },
        'a view changed',
      ],
      [
        'puts a part of its state in an event',
        afterwards(({ hands }, table) => table.emit({ type: 'stood', ...{ hands } })),
        'an event changed',
      ],
    ],
  ],
  [
    'shows',
    [
      ['shows the rival’s hand', openHands, 'in the view of'],
      [
        'peeks for its bots',
        {
          appeal:
            ({ stock }) =>
            () =>
              at(stock, 0),
        },
        'in the appeal',
      ],
      [
        'offers what depends on a secret',
        { actions: (state, seat) => sound.actions(state, seat).slice(0, 1 + at(state.stock, 0)) },
        'in the actions',
      ],
    ],
  ],
  [
    'tells',
    [
      ['announces a secret choice', telling('gave'), 'in the events of'],
      ['announces a secret draw', telling('got'), 'in the events of'],
      [
        'announces a secret of the state',
        afterwards(({ stock }, table) => table.emit({ type: 'swapped', got: at(stock, 0) })),
        'in the events of',
      ],
      [
        'announces the deal',
        {
          setup(players, table) {
            const state = sound.setup(players, table);
            table.emit({ type: 'swapped', got: at(state.hands.flat(), 0) });
            return state;
          },
        },
        'in the events of',
      ],
    ],
  ],
  [
    'says',
    [
      ['draws in silence', atTable(() => ({ reveal: () => undefined })), 'chance was drawn'],
      [
        'hands over a hidden card in silence',
        {
          apply(state, seat) {
            state.turnsTaken++;
            at(state.hands, seat).push(...state.stock.splice(0, 1));
          },
        },
        'a secret came into view',
      ],
    ],
  ],
  [
    'imagines',
    [
      [
        'forgets the viewer’s hand',
        {
          imagine: (view, random) =>
            sound.imagine({ ...view, viewer: 'spectator', hand: [] }, random),
        },
        'has another view',
      ],
      [
        'imagines no stock',
        { imagine: (view, random) => ({ ...sound.imagine(view, random), stock: [] }) },
        'imagines, a card is amiss',
      ],
    ],
  ],
];
