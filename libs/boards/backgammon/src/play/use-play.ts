import { draftOf, type Action, type Step, type View } from '@turnstone/backgammon';
import { useMemo, useState } from 'react';
import { shortcutOf, stepsTowards, type Making } from './routes';

interface Progress {
  /** The throw that this is for. */
  key: string;
  /** What each tap or drag did, and so what each undo takes back. */
  moves: Step[][];
  isSwapped: boolean;
  /** The point whose checker waits to be told where to land. */
  chosen: number | undefined;
}

const fresh = (key: string): Progress => ({ key, moves: [], isSwapped: false, chosen: undefined });

/** The play that the viewer is making. It stays on this device until it is confirmed. */
export function usePlay(view: View, suggested: Action | undefined) {
  const key = String([view.results.length, view.positionId, view.turn, view.dice]);
  const [stored, setProgress] = useState(() => fresh(key));
  const progress = stored.key === key ? stored : fresh(key);
  if (progress !== stored) setProgress(progress);
  const { moves, isSwapped, chosen } = progress;

  const making = useMemo((): Making => {
    const steps = moves.flat();
    const firstDie = view.dice?.[isSwapped ? 1 : 0];
    return { view, steps, draft: draftOf(view, steps), firstDie };
  }, [view, moves, isSwapped]);
  const advice = useMemo(
    () => (suggested?.type === 'play' ? stepsTowards(suggested, making) : undefined),
    [suggested, making],
  );
  const change = (changes: Partial<Progress>) =>
    setProgress({ ...progress, chosen: undefined, ...changes });

  return {
    making,
    chosen,
    isSwapped,
    shortcut: useMemo(() => shortcutOf(making), [making]),
    /** What is left of a suggested play. Nothing if there is none, or the player has left it. */
    advice,
    move: (steps: Step[]) => change({ moves: [...moves, steps] }),
    undo: () => change({ moves: moves.slice(0, -1) }),
    swap: () => change({ isSwapped: !isSwapped }),
    choose: (point: number | undefined) => change({ chosen: point }),
  };
}

export type PlayInHand = ReturnType<typeof usePlay>;
