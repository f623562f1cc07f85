import { range } from '@turnstone/engine';
import {
  BREAK,
  ENTER_TOWER,
  READY,
  TOWER,
  claim,
  completeEgg,
  during,
  egg,
  enterRing,
  from,
  incubating,
  onEgg,
  onRing,
  rest,
  stay,
  wild,
} from '../../test';
import { claimantOf } from '..';

/** Seat 0's other handler is incubating, so that it has no say. */
const moving = (place, situation = {}) =>
  during('move', { players: [{ handlers: [place, incubating('tyche')] }], ...situation });

describe('the Move phase', () => {
  it('offers the moves of two idle handlers once', () => {
    const game = during('move', {
      players: [{}, { handlers: [onEgg(1)] }],
      ground: { 0: 'sky-whelp', 1: 'sky-drake', 2: wild('sky-wyrm'), 5: 'sky-wyvern' },
    });

    expect(game.decision).toEqual({ kind: 'move', seat: 0 });
    expect(game.actions).toEqual([
      stay(READY),
      ENTER_TOWER,
      ...range(22).map(enterRing),
      claim(0),
      claim(5),
    ]);
  });

  it.each([onRing(4), onEgg(0)])('lets a handler at %j stay or rest', (place) => {
    expect(moving(place, { ground: { 0: 'tiamat' } }).actions).toEqual([stay(place), rest(place)]);
  });

  it.each([
    [READY, ENTER_TOWER, TOWER],
    [READY, enterRing(0), onRing(0)],
    [READY, enterRing(21), onRing(21)],
    [READY, claim(0), onEgg(0)],
    [onRing(0), stay(onRing(0)), onRing(1)],
    [onRing(21), stay(onRing(21)), onRing(0)],
    [onRing(0), rest(onRing(0)), BREAK],
    [onRing(21), rest(onRing(21)), BREAK],
    [onEgg(0), rest(onEgg(0)), BREAK],
  ])('takes a handler from %j by %j to %j', (start, action, to) => {
    const game = moving(start, { ground: { 0: 'tiamat' } }).act(action);

    expect(game.player(0).handlers[0]).toEqual({ id: 0, place: to, mayMove: false });
    expect(game.events('handler-moved')).toEqual([
      { type: 'handler-moved', seat: 0, handler: 0, from: start, to, forced: false },
    ]);
  });

  it.each([READY, onEgg(0)])('lets a handler stay at %j', (place) => {
    const game = moving(place, { ground: { 0: 'tiamat' } }).act(stay(place));

    expect(game.player(0).handlers[0]).toEqual({ id: 0, place, mayMove: false });
    expect(game.log().at(-1)).toEqual({ type: 'handler-stayed', seat: 0, handler: 0, place });
  });

  it('brings a handler back from its break, free to move at once', () => {
    expect(moving(BREAK).act(ENTER_TOWER).events('handler-moved')).toMatchObject([
      { from: BREAK, to: READY, forced: true },
      { from: READY, to: TOWER, forced: false },
    ]);
  });

  it('sends the tower’s handlers on a break, and leaves incubating ones, without asking', () => {
    const game = moving(TOWER);

    expect(game.places(0)).toEqual([BREAK, incubating('tyche')]);
    expect(game.events('handler-moved')).toMatchObject([{ from: TOWER, to: BREAK, forced: true }]);
    expect(game.seat).toBe(1);
  });

  it('goes round from the leader, one handler a turn, past those who are done', () => {
    const game = during('move', {
      leader: 1,
      players: [{ handlers: [READY, READY, READY] }, { handlers: [TOWER] }, {}],
    });
    const turns = [];
    while (game.decision) {
      turns.push(game.seat);
      game.act(ENTER_TOWER);
    }

    expect(turns).toEqual([1, 2, 0, 2, 0, 0]);
    expect(game.places(0)).toEqual([TOWER, TOWER, TOWER]);
  });

  it('lets a player choose which handler moves first', () => {
    const game = during('move', {
      players: [{ handlers: [onRing(1), onRing(2)] }, { handlers: [TOWER, TOWER] }],
    }).act(rest(onRing(2)));

    expect(game.places(0)).toEqual([onRing(1), BREAK]);
    expect(game.actions).toEqual([stay(onRing(1)), rest(onRing(1))]);
  });

  it('leaves an abandoned egg its elements, for a rival to claim', () => {
    const game = moving(onEgg(0), { ground: { 0: egg('sky-whelp', ['yellow']) } });
    expect(claimantOf(game.view(), 0)).toBe(0);

    expect(claimantOf(game.act(rest(onEgg(0))).view(), 0)).toBeUndefined();
    expect(claimantOf(game.act(claim(0)).view(), 0)).toBe(1);
    expect(game.contents(0)).toEqual([['yellow'], []]);
  });

  it('hatches a complete egg wild when its handler walks away', () => {
    const game = moving(onEgg(0), { ground: { 0: completeEgg('sky-whelp') } });

    expect(game.act(rest(onEgg(0))).hatchedWild).toEqual(['sky-whelp']);
  });

  it('counts a handler that an effect sends away as moved', () => {
    const game = during('move', {
      players: [{ handlers: [onEgg(0), TOWER] }, { handlers: [onEgg(1), onRing(3)] }],
      ground: { 0: completeEgg('tyche'), 1: 'sky-whelp' },
    }).act(rest(onEgg(0)));

    expect(game.places(1)).toEqual([READY, onRing(3)]);
    expect(game.actions).toEqual([stay(onRing(3)), rest(onRing(3))]);
  });

  it('gives the place’s colour in the next round, until the handler leaves', () => {
    const game = from('move', { ground: { 0: 'tiamat' } }).act(enterRing(11));

    expect(game.idleUntil(6, 'draw').decision).toMatchObject({ kind: 'draw', color: 'black' });
    game.idleUntil(6, 'move').act(stay(READY), rest(onRing(11)));
    expect(game.idleUntil(7, 'draw').decision).toMatchObject({ kind: 'move' });
  });
});

describe('room on the ring', () => {
  it.each([
    { own: 0, dragons: [], open: true },
    { own: 1, dragons: [], open: false },
    { own: 1, dragons: ['apiara'], open: true },
    { own: 2, dragons: ['apiara'], open: false },
  ])('with $own own handlers there and $dragons is $open', ({ own, dragons, open }) => {
    const game = during('move', {
      players: [
        { handlers: [READY, ...range(own).map(() => onRing(7))], dragons },
        { handlers: [onRing(7)] },
      ],
    });

    expect(game.actions.filter(({ type }) => type === 'enter-ring')).toEqual(
      range(22)
        .filter((index) => open || index !== 7)
        .map(enterRing),
    );
  });

  it('never stops a handler that is carried along, and then tells the two apart', () => {
    const game = during('move', {
      players: [{ handlers: [onRing(3), onRing(4)] }, { handlers: [TOWER, TOWER] }],
    }).act(stay(onRing(3)));

    expect(game.places(0)).toEqual([onRing(4), onRing(4)]);
    expect(game.act(stay(onRing(4))).places(0)).toEqual([onRing(4), onRing(5)]);
  });
});
