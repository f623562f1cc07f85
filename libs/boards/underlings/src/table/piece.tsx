import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import type { Spot } from '../play/spots';
import type { Sheet } from '../play/use-play';
import styles from './piece.module.css';
import { useScene } from './scene';
import { Star, suggestedProps } from './suggestion';

interface Props extends ComponentProps<'button'> {
  spot: Spot;
  label: string;
  /** What it opens when there is nothing to play on it. */
  sheet?: Sheet | undefined;
  /** Spots that are clicked in its `sheet`. It is marked whenever one of them is. */
  holds?: Spot[];
}

/** Anything on the table that can be clicked. It stays focusable when it can't, to be read. */
export function Piece({ spot, label, sheet, holds = [], className, children, ...rest }: Props) {
  const scene = useScene();
  const { play, touched, words } = scene;
  const own = play.marks.get(spot);
  const marked = [spot, ...holds].filter((held) => play.marks.has(held));
  const verb = own ?? (marked.length > 0 ? 'open' : undefined);
  const quiet = verb && marked.every((held) => play.quiet.has(held));
  const caption = verb && words.t(`verb.${verb}`);
  const selected = play.selection.includes(spot);

  function onClick() {
    if (sheet && (verb ? !own : play.selection.length === 0)) play.show(sheet);
    else play.press(spot);
  }

  return (
    <button
      type="button"
      className={clsx(styles.piece, className)}
      aria-label={caption ? `${caption}, ${label}` : label}
      aria-pressed={selected || undefined}
      aria-disabled={(!verb && !sheet && !selected) || undefined}
      data-spot={spot}
      data-legal={verb}
      data-quiet={quiet ? '' : undefined}
      data-caption={caption}
      data-touched={touched.has(spot) || undefined}
      onClick={onClick}
      {...suggestedProps(scene, spot, ...holds)}
      {...rest}
    >
      {children}
      <Star />
    </button>
  );
}
