import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import styles from './button.module.css';

type Tone = 'primary' | 'plain' | 'quiet' | 'danger';

/** Lets a link look like a button. */
export function buttonClass(tone: Tone = 'plain'): string {
  return clsx(styles.button, styles[tone]);
}

export function Button({ tone, className, ...rest }: ComponentProps<'button'> & { tone?: Tone }) {
  return <button type="button" className={clsx(buttonClass(tone), className)} {...rest} />;
}
