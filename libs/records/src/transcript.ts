import type { GameRecord } from '@turnstone/contracts';
import { at, sameJson, type Transcript } from '@turnstone/engine';
import type { Frame, GameReplay } from './game-replay';

export function transcriptOf(replay: GameReplay): Transcript {
  const { seats, steps, branched } = replay.record;
  const frames = standingFrames(replay);
  const standIns = frames.flatMap(({ step: { deed } }) =>
    deed.type === 'move' && deed.byStandIn ? deed.seat : [],
  );
  return {
    names: seats.map(nameOf),
    date: new Date(at(steps, 0).at).toISOString().slice(0, 10),
    start: branched ? at(frames, 0).state : null,
    events: frames.flatMap(({ step }) => step.announcements.map(({ event }) => event)),
    end: at(frames, frames.length - 1).state,
    forfeit: forfeitOf(replay.record),
    standIns: [...new Set(standIns)],
  };
}

/** The start, and the moves that were not taken back. An undo restores an earlier state exactly. */
function standingFrames(replay: GameReplay): Frame[] {
  const frames: Frame[] = [];
  for (const frame of replay.frames()) {
    const { type } = frame.step.deed;
    if (frame.seq === 1 || type === 'move') frames.push(frame);
    if (type !== 'undo') continue;
    frames.pop();
    frames.length = 1 + frames.findLastIndex(({ state }) => sameJson(state, frame.state));
  }
  return frames;
}

function nameOf(seat: GameRecord['seats'][number]): string {
  if (seat.kind === 'bot') return `Bot ${seat.level}`;
  return seat.kind === 'player' ? seat.name : 'Anonymous';
}

function forfeitOf({ result }: GameRecord): Transcript['forfeit'] {
  if (result.kind !== 'ranked' || result.by === 'rules') return null;
  const losers = result.standings.flatMap(({ rank }, seat) => (rank > 1 ? seat : []));
  return { by: result.by, losers };
}
