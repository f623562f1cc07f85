import type { ReactNode } from 'react';
import { attempt } from './replay';
import styles from './workbench.module.css';

export function Fault({ error }: { error: Error }) {
  return (
    <details className={styles.fault}>
      <summary>
        <span role="alert">{error.message}</span>
      </summary>
      <pre>{error.stack}</pre>
    </details>
  );
}

/** Shows what `children` returns, or else what the rules threw in it. */
export function Guarded({ children }: { children: () => ReactNode }) {
  const content = attempt(children);
  return content instanceof Error ? <Fault error={content} /> : content;
}
