import { at } from '@turnstone/engine';
import { isSpaceComplete, remainingRecipes, shortfallOf } from '@turnstone/underlings';
import type { Egg, Recipe, Space } from '@turnstone/underlings';
import { clsx } from 'clsx';
import { memo, useMemo, useSyncExternalStore } from 'react';
import { ElementIcon, Sign } from '../art';
import { cardOffers } from '../play/offers';
import { spots } from '../play/spots';
import { wouldHatchWild } from '../words/eggs';
import { wordSpace, type Outcome } from '../words/spaces';
import { Piece } from './piece';
import { useScene, type Scene } from './scene';
import styles from './spaces.module.css';
import { Star, suggestedProps } from './suggestion';
import { variables } from './variables';

const FINGER_SIZED = '(width < 700px), (height < 520px) and (width < 1100px), (pointer: coarse)';

let screen: MediaQueryList | undefined;
const screenQuery = () => (screen ??= matchMedia(FINGER_SIZED));

/** Whether the spaces on a card are too small to aim at, so that they are picked in its sheet. */
export function useFingerSized(): boolean {
  return useSyncExternalStore(
    watchScreen,
    () => screenQuery().matches,
    // The server draws for a phone, which waits longest for its scripts.
    () => true,
  );
}

function watchScreen(onChange: () => void): () => void {
  const query = screenQuery();
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

interface Props {
  egg: Egg;
  slot: number;
  className: string | undefined;
}

export function Spaces({ egg, slot, className }: Props) {
  const scene = useScene();
  const { view, viewer, words, play } = scene;
  const fingerSized = useFingerSized();
  const waysToFill = useMemo(
    () => egg.spaces.map((space) => remainingRecipes(view, space, viewer)),
    [egg, view, viewer],
  );
  const { length } = egg.spaces;
  const columns = length > 3 ? Math.ceil(length / 2) : length;
  // While the egg as a whole is being decided on, its spaces let a click through to its card.
  const passive = cardOffers(play.actions, slot).length > 0;

  return (
    <div
      className={clsx(styles.spaces, className)}
      style={variables({ across: columns })}
      data-passive={passive || undefined}
    >
      {egg.spaces.map((space, index) => {
        const spot = spots.space(slot, index);
        const ways = at(waysToFill, index);
        const outcome = outcomeOf(scene, egg, slot, space);
        const socket = (
          <>
            <Socket space={space} ways={ways} />
            <OutcomeSign outcome={outcome} />
          </>
        );
        return fingerSized ? (
          <span
            key={spot}
            className={styles.space}
            data-spot={spot}
            data-marked={(play.marks.has(spot) && !play.quiet.has(spot)) || undefined}
            {...suggestedProps(scene, spot)}
          >
            {socket}
            <Star />
          </span>
        ) : (
          <Piece
            key={spot}
            spot={spot}
            label={`${wordSpace(words, space, ways, outcome)} (${words.dragon(egg.dragon)})`}
            sheet={{ of: 'card', dragon: egg.dragon }}
            className={styles.space}
          >
            {socket}
          </Piece>
        );
      })}
    </div>
  );
}

/** What comes of filling a space, if it is its egg's last and the viewer can do so in this phase. */
export function outcomeOf({ view, viewer }: Scene, egg: Egg, slot: number, space: Space): Outcome {
  if (view.phase !== 'place' || viewer === 'spectator') return undefined;
  const isLast = egg.spaces.every((other) => isSpaceComplete(other) === (other !== space));
  const fillable = () =>
    remainingRecipes(view, space, viewer).length > 0 &&
    shortfallOf(view, viewer, [egg]).length === 0;
  if (!isLast || !fillable()) return undefined;
  return wouldHatchWild(view, slot) ? 'danger' : 'finish';
}

export function OutcomeSign({ outcome }: { outcome: Outcome }) {
  return (
    outcome && (
      <span className={styles.outcome} data-outcome={outcome}>
        <Sign of={outcome} />
      </span>
    )
  );
}

/** The space's own colour, over what has been mixed on it and what the shortest mix still lacks. */
const Socket = memo(function Socket({ space, ways }: { space: Space; ways: readonly Recipe[] }) {
  const complete = isSpaceComplete(space);
  const [lacking = []] = ways
    .filter(([first]) => first !== space.color)
    .toSorted((one, other) => one.length - other.length);
  const held = space.elements.filter(({ color }) => color !== space.color);
  return (
    <span
      key={space.elements.length}
      className={styles.socket}
      data-complete={complete || undefined}
      data-begun={(space.elements.length > 0 && !complete) || undefined}
    >
      <ElementIcon color={space.color} hollow={!complete} className={styles.gem} />
      <span className={styles.mix}>
        {held.map(({ color }, index) => (
          <ElementIcon key={index} color={color} />
        ))}
        {lacking.map((color, index) => (
          <ElementIcon key={`lacking ${index}`} color={color} hollow className={styles.lacking} />
        ))}
      </span>
    </span>
  );
});
