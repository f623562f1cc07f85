import type { Table } from './events';
import { schedule, type RoundFrame } from './frames';
import { hatchDomestically } from './hatching';
import { makeDraw, startDrawPhase } from './phases/draw';
import { incubate, startFinalHatching, startHatchPhase } from './phases/hatch';
import { startMovePhase, startMoveTurn } from './phases/move';
import { startPlacePhase, startPlaceTurn } from './phases/place';
import { seatAfter } from './players';
import type { Ending, Phase, State } from './state';
import { tableSizeOf } from './table-size';

export function startRound(state: State, table: Table): void {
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
export function runRoundFrame(state: State, frame: RoundFrame, table: Table): void {
  switch (frame.kind) {
    case 'start-phase':
      return startPhase(state, frame.phase, table);
    case 'handler-draw':
    case 'income-draw':
    case 'chosen-draw':
    case 'skipped-draw':
      return makeDraw(state, frame, table);
    case 'move-turn':
      return startMoveTurn(state, frame.seat);
    case 'place-turn':
      return startPlaceTurn(state, frame.seat, table);
    case 'hatch':
      return hatchDomestically(state, frame.seat, frame.dragon, table);
    case 'incubate':
      return incubate(state, frame.seat, frame.dragon, table);
    case 'end-round':
      return endRound(state, table);
    case 'end-game':
      return endGame(state, frame.ending, table);
  }
}

/** Drops what is left of the round: only the final hatching remains before the game ends. */
export function windUp(state: State, ending: Ending, table: Table): void {
  state.agenda = [{ kind: 'end-game', ending }];
  startPhase(state, 'final-hatching', table);
}

export function endGame(state: State, ending: Ending, table: Table): void {
  state.agenda = [];
  state.ending = ending;
  table.emit({ type: 'game-ended', ending });
}

function startPhase(state: State, phase: Phase, table: Table): void {
  state.phase = phase;
  table.emit({ type: 'phase-started', phase });
  switch (phase) {
    case 'draw':
      return startDrawPhase(state);
    case 'move':
      return startMovePhase(state, table);
    case 'place':
      return startPlacePhase(state);
    case 'hatch':
      return startHatchPhase(state, table);
    case 'final-hatching':
      return startFinalHatching(state);
  }
}

function endRound(state: State, table: Table): void {
  if (state.round === tableSizeOf(state).rounds) return windUp(state, 'last-round', table);
  state.round++;
  state.leader = seatAfter(state, state.leader);
  state.delay = 0;
  startRound(state, table);
}
