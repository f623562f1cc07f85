import {
  eventsFor,
  firstStep,
  pick,
  range,
  type Game,
  type Seat,
  type Step,
  type Viewer,
} from '@turnstone/engine';
import type { Briefing } from '../briefing';
import { demandSame } from '../demands';
import { Dice } from '../dice';
import { disguised, witnessesOf } from '../disguise';
import { difference } from '../json';
import { eachTurn, playMove, viewersOf, type Match } from '../match';

export function viewsKeepSecrets(match: Match, briefing: Briefing): void {
  const { game } = match;
  eachTurn(match, (turn, random) => {
    const { before, seat, action } = turn;
    for (const viewer of witnessesOf(match, turn, random)) {
      const other = disguised(match, briefing, before, viewer, random);
      const leak = `a secret shows in the view of ${viewer}`;
      demandSame(game.view(before, viewer), game.view(other, viewer), leak);
      if (viewer !== seat) continue;

      const options = (state: object) => game.actions(state, seat);
      const appeal = (state: object) => game.appeal(state, seat)(action);
      demandSame(options(before), options(other), 'a secret shows in the actions on offer');
      demandSame(appeal(before), appeal(other), 'a secret shows in the appeal of an action');
    }
  });
}

/**
 * A secret lies in the state, in a rival's choice or in a draw. Each is varied in turn, and a
 * viewer who sees no difference afterwards must have heard none. The type of a rival's action is
 * taken to be open, since many games announce it without keeping it in the view.
 */
export function eventsKeepSecrets(match: Match, briefing: Briefing): void {
  const { game } = match;
  setUpKeepsSecrets(match);

  eachTurn(match, (turn, random) => {
    const { before, seat, action, seed } = turn;
    const dice = new Dice(seed);
    const real = playMove(game, before, turn, dice);
    const maybeSecret = briefing.choosesInSecret?.(before) ?? true;
    const alike = game.actions(before, seat).filter(({ type }) => type === action.type);
    const otherMove = { seat, action: pick(alike, random) };
    const otherChoice = playMove(game, before, otherMove, new Dice(seed));
    const otherDraw = playMove(game, before, turn, new Dice(seed, random.below(dice.draws)));

    for (const viewer of witnessesOf(match, turn, random)) {
      demandSoundAlike(game, viewer, real, otherDraw);
      if (viewer !== seat && maybeSecret) demandSoundAlike(game, viewer, real, otherChoice);

      const other = disguised(match, briefing, before, viewer, random);
      if (offers(game, other, seat, action)) {
        demandSoundAlike(game, viewer, real, playMove(game, other, turn, new Dice(seed)));
      }
    }
  });
}

function setUpKeepsSecrets(match: Match): void {
  const { game, plan } = match;
  const dice = new Dice(plan.seed);
  const real = firstStep(game, plan.seats.length, dice, plan.options);
  for (const draw of range(dice.draws)) {
    const other = firstStep(game, plan.seats.length, new Dice(plan.seed, draw), plan.options);
    for (const viewer of viewersOf(match)) demandSoundAlike(game, viewer, real, other);
  }
}

function offers(game: Game, state: object, seat: Seat, action: unknown): boolean {
  return game.actions(state, seat).some((offered) => !difference(offered, action));
}

function demandSoundAlike(game: Game, viewer: Viewer, one: Step, other: Step): void {
  const heard = difference(
    eventsFor(one.announcements, viewer),
    eventsFor(other.announcements, viewer),
  );
  if (!heard || difference(game.view(one.state, viewer), game.view(other.state, viewer))) return;
  // Two open ways to the very same state hide nothing.
  if (difference(one.state, other.state)) {
    throw new Error(`a secret shows in the events of ${viewer}, at ${heard}`);
  }
}
