import { dragonOf, tableSizeOf } from '@turnstone/underlings';
import { useCallback, useEffect, useState, type DOMAttributes } from 'react';
import { CardFace } from '../cards/card';
import { wordEggOutlook } from '../words/eggs';
import styles from './glance.module.css';
import { useScene } from './scene';
import { variables } from './variables';

/** How long a pointer or the focus rests on a card before it opens. */
const DWELL_MS = 400;

/** Which slot's card is being hovered over, focused or held, and the props that tell. */
export function useGlance(): [slot: number | undefined, (slot: number) => DOMAttributes<Element>] {
  const [aim, setAim] = useState<{ slot: number }>();
  const [dwelt, setDwelt] = useState<typeof aim>();
  useEffect(() => {
    if (!aim) return;
    const timer = setTimeout(() => setDwelt(aim), DWELL_MS);
    const dismiss = ({ key }: KeyboardEvent) => key === 'Escape' && setAim(undefined);
    addEventListener('keydown', dismiss);
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', dismiss);
    };
  }, [aim]);

  const propsOf = useCallback((slot: number): DOMAttributes<Element> => {
    const close = () => setAim(undefined);
    return {
      // A finger enters as it touches, and leaves as it lifts or scrolls.
      onPointerEnter: () => setAim({ slot }),
      onPointerLeave: close,
      onClick: close,
      onFocus: ({ target }) => target.matches(':focus-visible') && setAim({ slot }),
      onBlur: close,
      // A phone would answer a long press with a menu of its own.
      onContextMenu: (event) => matchMedia('(hover: none)').matches && event.preventDefault(),
    };
  }, []);
  return [aim === dwelt ? aim?.slot : undefined, propsOf];
}

/** A card in full, beside its slot. It takes no clicks, and the slot's label says the same. */
export function Glance({ slot }: { slot: number }) {
  const scene = useScene();
  const card = scene.view.ground[slot];
  if (!card || card.kind === 'empty') return null;
  const { columns, rows } = tableSizeOf(scene.view);
  const row = Math.floor(slot / columns);
  const above = row >= rows / 2;
  const outlook = wordEggOutlook(scene, slot);
  return (
    <div
      className={styles.glance}
      style={variables({
        across: ((slot % columns) + 0.5) / columns,
        away: (above ? rows - row : row + 1) / rows,
      })}
      data-glance={above ? 'above' : 'below'}
      aria-hidden
    >
      <b>{scene.words.dragon(card.dragon)}</b>
      <CardFace dragon={dragonOf(card.dragon)} />
      {outlook && <p>{outlook}</p>}
    </div>
  );
}
