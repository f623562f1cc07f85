import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './article.module.css';

const tags = {
  b: (words: ReactNode) => <strong>{words}</strong>,
  key: (name: ReactNode) => <kbd>{name}</kbd>,
};

/** Words the parts of a rules page from one catalogue, whose texts may name any of `numbers`. */
export function useArticle(namespace: string, numbers: Record<string, number> = {}) {
  const t = useTranslations(namespace);
  const text = (key: string) => t.rich(key, { ...numbers, ...tags });
  const format = useFormatter();
  return {
    text,
    signed: (points: number) => format.number(points, { signDisplay: 'exceptZero' }),
    /** A section's `title` and, if it has one, its `text`. */
    section: (key: string) => (
      <>
        <h2>{t(`${key}.title`)}</h2>
        {t.has(`${key}.text`) && <p>{text(`${key}.text`)}</p>}
      </>
    ),
    list: (section: string, keys: string[]) => (
      <ul>
        {keys.map((key) => (
          <li key={key}>{text(`${section}.${key}`)}</li>
        ))}
      </ul>
    ),
  };
}

export function Article({ children }: { children: ReactNode }) {
  return <article className={styles.article}>{children}</article>;
}

/** Figures that stand side by side where there is room. */
export function Examples({ children }: { children: ReactNode }) {
  return <div className={styles.examples}>{children}</div>;
}

/** Worked examples of scoring. Each row begins with its heading, and ends with its points. */
export function Sums({ head, rows }: { head: ReactNode[]; rows: ReactNode[][] }) {
  return (
    <table className={styles.sums}>
      <thead>
        <tr>
          {head.map((name, column) => (
            <th key={column} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
