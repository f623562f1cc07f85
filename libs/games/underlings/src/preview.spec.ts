import {
  CROWDED,
  DRAW_RANDOM,
  PASS,
  READY,
  TOWER,
  aboutToHatchWild,
  almostComplete,
  chooseDragon,
  chooseEgg,
  completeEgg,
  during,
  from,
  hatchAtHome,
  onEgg,
  onRing,
  type Play,
} from '../test';
import { preview, type Action } from '.';

const foresee = (game: Play, action: Action) => preview(game.view(game.seat), game.seat, action);
const types = ({ events }) => events.map(({ type }) => type);

/** Seat 1 has an element to place, so that the round stops there. */
const waiting = [{}, { elements: ['yellow'] }];

describe('a preview', () => {
  it('shows the very events that would follow, when nobody has a choice', () => {
    const ground = { 1: 'undine-whelp', 4: almostComplete('void-whelp'), 5: 'sky-drake' };
    const [game, action] = aboutToHatchWild('aeon-wyrm', 0, { players: waiting, ground }, from);
    const foreseen = foresee(game, action);
    const heard = game.log().length;

    expect(foreseen).toEqual({
      events: game.act(action).log().slice(heard),
      until: 'end',
      certain: [0, 1, 4],
      possible: [],
      cutShort: null,
      everybodyLoses: 'no',
    });
    expect(game.hatchedWild).toHaveLength(3);
  });

  it('leaves the view as it was', () => {
    const [game, action] = aboutToHatchWild('tiamat', 0, { ground: CROWDED }, from);
    const view = game.view(0);

    preview(view, 0, action);
    expect(view).toEqual(game.view(0));
  });

  it('stops before the bag', () => {
    const game = during('draw', { players: [{ handlers: [onRing(0)] }] });

    expect(foresee(game, DRAW_RANDOM)).toMatchObject({
      events: [],
      until: 'chance',
      everybodyLoses: 'no',
    });
  });

  it('stops before a hidden card', () => {
    const foreseen = foresee(...aboutToHatchWild('tiamat', 0, { ground: { 1: 'tyche' } }, from));

    expect(types(foreseen)).toEqual([
      'element-placed',
      'hatched-wild',
      'wild-effect',
      'card-returned',
    ]);
    expect(foreseen.until).toBe('chance');
  });

  it('tells the player what they alone would hear', () => {
    const game = hatchAtHome('lusura');
    const [top] = game.view(0).peek;

    expect(foresee(game, chooseDragon(top)).events).toEqual([
      { type: 'card-put-back', seat: 0, depth: 0, dragon: top },
    ]);
  });

  it('ends with the action’s own chain', () => {
    const game = from('place', {
      round: 15,
      players: [{ elements: ['yellow'] }],
      ground: { 0: 'sky-whelp' },
      deck: [],
    });

    expect(foresee(game, PASS)).toMatchObject({ events: [{ type: 'passed' }], until: 'end' });
  });
});

describe('whether everybody loses', () => {
  const owning = [{ dragons: ['tyche', 'whyte'] }];
  const three = { handlers: [READY, READY, TOWER] };
  const guarding = [{ handlers: [onEgg(5), READY, READY] }];

  it.each([
    ['the last egg hatches', 'sky-whelp', {}, 'yes', 'end'],
    ['it hatches, and a shuffle follows', 'draceutrum', { players: owning }, 'yes', 'end'],
    ['it hatches, and a choice follows', 'keldroth', { players: [three] }, 'yes', 'choice'],
    [
      'a chain takes the last egg after a shuffle',
      'steam-wyrm',
      { players: owning, ground: { 1: 'draceutrum', 3: 'sky-whelp' } },
      'yes',
      'end',
    ],
    [
      'a claimed egg is left',
      'steam-wyrm',
      { players: guarding, ground: { 5: 'tyche' } },
      'no',
      'end',
    ],
    ['new eggs are dealt, and nothing can hatch them', 'tiamat', {}, 'no', 'chance'],
    ['the swarm only leaves', 'apiara', {}, 'no', 'chance'],
    [
      'the swarm may be among the new cards',
      'tiamat',
      { swarm: 'apiara', deck: ['tyche', 'whyte', 'apiara'] },
      'maybe',
      'chance',
    ],
    [
      'the chain goes on after a deal, but not to the new egg',
      'steam-wyrm',
      { ground: { 1: 'apiara' } },
      'no',
      'chance',
    ],
    [
      'the chain comes back to the new egg',
      'steam-wyrm',
      { ground: { 1: 'apiara', 3: 'aeon-wyrm', 4: 'blood-wyrm' } },
      'maybe',
      'chance',
    ],
    [
      'a choice could abandon a complete egg',
      'keldroth',
      { players: guarding, ground: { 5: completeEgg('sky-whelp') } },
      'maybe',
      'choice',
    ],
    [
      'an egg is left even if a complete one is abandoned',
      'keldroth',
      { players: guarding, ground: { 5: completeEgg('sky-whelp'), 4: 'tyche' } },
      'no',
      'choice',
    ],
    [
      'no choice can hatch the egg that is left',
      'keldroth',
      { players: guarding, ground: { 5: 'sky-whelp' } },
      'no',
      'choice',
    ],
    [
      'a complete egg waits behind a deal, and leaves the new egg alone',
      'vadrenox',
      {
        players: [{ handlers: [onEgg(1), onEgg(5)] }],
        ground: { 1: completeEgg('apiara'), 5: completeEgg('sky-whelp') },
      },
      'no',
      'chance',
    ],
    [
      'a complete egg is safe behind a deal',
      'apiara',
      { players: guarding, ground: { 5: completeEgg('sky-whelp') } },
      'no',
      'chance',
    ],
  ])('when %s', (_, dragon, situation, everybodyLoses, until) => {
    const ground = { ...CROWDED, ...situation.ground };

    expect(foresee(...aboutToHatchWild(dragon, 0, { ...situation, ground }, from))).toMatchObject({
      everybodyLoses,
      until,
    });
  });

  // One of the two decks is imagined with the swarm on top, which must not pass for knowledge.
  it.each([
    [{ swarm: 'apiara', deck: ['aerillia', 'apiara'] }, 'maybe'],
    [{ swarm: 'apiara', deck: ['tyche', 'apiara'] }, 'maybe'],
    [{ deck: ['tyche', 'apiara'] }, 'no'],
  ])('when an adopted egg is replaced from %j is %s', (situation, everybodyLoses) => {
    const ground = { ...CROWDED, 0: 'sky-whelp', 1: 'void-whelp' };
    const game = hatchAtHome('steam-wyrm', { ground, ...situation }, from);

    expect(foresee(game, chooseEgg(0)).everybodyLoses).toBe(everybodyLoses);
  });

  it('is not blamed on a pass, for what the next phase may deal', () => {
    const game = from('place', {
      players: [{ elements: ['yellow'] }],
      ground: { 0: 'sky-whelp' },
      swarm: 'apiara',
      deck: ['tyche', 'apiara'],
    });

    expect(foresee(game, PASS)).toMatchObject({ cutShort: null, everybodyLoses: 'no' });
  });
});
