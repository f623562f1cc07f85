import { isSameJson, type Mistake } from '@turnstone/contracts';
import type { GameReplay } from '@turnstone/records';
import { useState } from 'react';

type Action = { type: string };

type PuzzleStatus = 'open' | 'solved' | 'repeated' | 'missed' | 'shown';

/** A review's finding, to be played again from its player's view. */
export interface Puzzle {
  mistake: Mistake;
  status: PuzzleStatus;
  /** The move that was tried, until the next try. */
  tried?: Action;
  /** Why the last move was not allowed. It doesn't count as a try. */
  refusal?: Mistake['reason'];
  /** Goes up whenever the position is set up afresh. */
  setUps: number;
  attempt: (action: Action) => void;
  retry: () => void;
  showAnswer: () => void;
}

type Progress = Pick<Puzzle, 'status' | 'tried' | 'refusal' | 'setUps'>;

export function usePuzzle(
  replay: GameReplay | undefined,
  mistake: Mistake | undefined,
): Puzzle | undefined {
  const [progress, setProgress] = useState<Progress>({ status: 'open', setUps: 0 });
  const setUp = (status: PuzzleStatus) => setProgress({ status, setUps: progress.setUps + 1 });
  const [current, setCurrent] = useState(mistake);
  if (current !== mistake) {
    setCurrent(mistake);
    setUp('open');
  }
  if (!replay || !mistake) return undefined;

  return {
    mistake,
    ...progress,
    attempt: (tried) =>
      setProgress({ setUps: progress.setUps, ...resultOf(tried, mistake, replay) }),
    retry: () => setUp('open'),
    showAnswer: () => setUp('shown'),
  };
}

function resultOf(tried: Action, mistake: Mistake, replay: GameReplay): Omit<Progress, 'setUps'> {
  const { seq, seat, better, played } = mistake;
  const { game } = replay;
  const state = replay.stateAt(seq);
  // A board also sends moves that are not allowed, so that the player is told why.
  const refusal = game.refusal(state, seat, { ...tried });
  if (refusal) return { status: 'open', refusal };

  const matches = (action: Action) =>
    isSameJson(action, tried) || game.interchangeable?.(game.view(state, seat), action, tried);
  if (matches(better)) return { status: 'solved', tried };
  return { status: matches(played) ? 'repeated' : 'missed', tried };
}
