import type { RuleContext } from './events';
import { schedule, type RoundFrame } from './frames';
import { hatchDomestically } from './hatching';
import { makeDraw, startDrawPhase } from './phases/draw';
import { incubate, startFinalHatching, startHatchPhase } from './phases/hatch';
import { startMovePhase, startMoveTurn } from './phases/move';
import { startPlacePhase, startPlaceTurn } from './phases/place';
import { seatAfter } from './players';
import type { Ending, Phase, State } from './state';
import { tableSizeOf } from './table-size';

export function startRound(state: State, table: RuleContext): void {
  table.emit({ type: 'round-started', round: state.round, leader: state.leader });
  schedule(state.agenda, [
    { kind: 'start-phase', phase: 'draw' },
    { kind: 'start-phase', phase: 'move' },
    { kind: 'start-phase', phase: 'place' },
    { kind: 'start-phase', phase: 'hatch' },
    { kind: 'end-round' },
  ]);
}

/** Runs one frame, which has been taken off the agenda. It may put more on, or ask a player. */
export function runRoundFrame(state: State, frame: RoundFrame, table: RuleContext): void {
  switch (frame.kind) {
    case 'start-phase': {
      startPhase(state, frame.phase, table);
      break;
    }
    case 'handler-draw':
    case 'income-draw':
    case 'chosen-draw':
    case 'skipped-draw': {
      makeDraw(state, frame, table);
      break;
    }
    case 'move-turn': {
      startMoveTurn(state, frame.seat);
      break;
    }
    case 'place-turn': {
      startPlaceTurn(state, frame.seat, table);
      break;
    }
    case 'hatch': {
      hatchDomestically(state, frame.seat, frame.dragon, table);
      break;
    }
    case 'incubate': {
      incubate(state, frame.seat, frame.dragon, table);
      break;
    }
    case 'end-round': {
      endRound(state, table);
      break;
    }
    case 'end-game': {
      endGame(state, frame.ending, table);
      break;
    }
  }
}

/** Only the final hatching remains before the game ends. */
export function windUp(state: State, ending: Ending, table: RuleContext): void {
  dropRestOfRound(state);
  state.agenda.push({ kind: 'end-game', ending });
  startPhase(state, 'final-hatching', table);
}

export function endGame(state: State, ending: Ending, table: RuleContext): void {
  dropRestOfRound(state);
  state.ending = ending;
  table.emit({ type: 'game-ended', ending });
}

/** A wild hatching can cut the Move phase short, while some handlers have yet to move. */
function dropRestOfRound(state: State): void {
  state.agenda = [];
  for (const { handlers } of state.players) {
    for (const handler of handlers) handler.mayMove = false;
  }
}

function startPhase(state: State, phase: Phase, table: RuleContext): void {
  state.phase = phase;
  table.emit({ type: 'phase-started', phase });
  switch (phase) {
    case 'draw': {
      startDrawPhase(state);
      break;
    }
    case 'move': {
      startMovePhase(state, table);
      break;
    }
    case 'place': {
      startPlacePhase(state);
      break;
    }
    case 'hatch': {
      startHatchPhase(state, table);
      break;
    }
    case 'final-hatching': {
      startFinalHatching(state);
      break;
    }
  }
}

function endRound(state: State, table: RuleContext): void {
  if (state.round === tableSizeOf(state).rounds) {
    windUp(state, 'last-round', table);
    return;
  }
  state.round++;
  state.leader = seatAfter(state, state.leader);
  state.delay = 0;
  startRound(state, table);
}
