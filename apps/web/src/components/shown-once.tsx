import { CopyButton } from './copy-button';
import styles from './sections.module.css';

/** A code or a token that the site can't show again. */
export function ShownOnce({ help, secret }: { help: string; secret: string }) {
  return (
    <>
      <p role="status">{help}</p>
      <code className={styles.secret} data-holds-reload>
        {secret}
      </code>
      <CopyButton text={secret} />
    </>
  );
}
