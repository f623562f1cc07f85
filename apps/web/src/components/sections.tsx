import { useId, type ReactNode } from 'react';
import { Frame } from './frame';
import styles from './sections.module.css';

/** A page of sections, one under the other. */
export function Page(props: { title: string; lead?: ReactNode; children: ReactNode }) {
  return (
    <Frame title={props.title} nav>
      <div className={styles.page}>
        <div>
          <h1 dir="auto">{props.title}</h1>
          {props.lead && <p className={styles.aside}>{props.lead}</p>}
        </div>
        {props.children}
      </div>
    </Frame>
  );
}

export function Section(props: {
  id?: string;
  title: string;
  help?: string;
  children?: ReactNode;
}) {
  const heading = useId();
  return (
    <section id={props.id} className={styles.section} aria-labelledby={heading}>
      <h2 id={heading}>{props.title}</h2>
      {props.help && <p className={styles.aside}>{props.help}</p>}
      {props.children}
    </section>
  );
}

export function Buttons({ children }: { children: ReactNode }) {
  return <div className={styles.buttons}>{children}</div>;
}

/** The text of a row, beside its buttons. */
export function RowText({ children, note }: { children: ReactNode; note?: ReactNode }) {
  return (
    <span className={styles.about}>
      <strong>{children}</strong>
      {note && <small>{note}</small>}
    </span>
  );
}
