import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import styles from './felt.module.css';
import { Marks, type Marked } from './marks';

/** The table top. `className` lays it out, and sets the width of its `--rail` and its corners. */
export function Felt({ pointedAt, suggested, className, ...rest }: Marked & ComponentProps<'div'>) {
  return (
    <Marks value={{ pointedAt, suggested }}>
      <div className={clsx(styles.felt, className)} {...rest} />
    </Marks>
  );
}
