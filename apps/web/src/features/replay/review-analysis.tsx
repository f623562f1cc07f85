import { gradeOf, type Analysis } from '@turnstone/contracts';
import { Button, Emblem } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReviewProps } from './review-props';
import styles from './review.module.css';

/** The error rate below which each word applies. */
const STANDARDS = [
  ['superb', 5],
  ['strong', 10],
  ['good', 18],
  ['casual', 30],
] as const;

/** A smaller gap in the chance of winning is called even. */
const NOTABLE = { luck: 0.05, cost: 0.02 };

type Props = ReviewProps & { analysis: Analysis };

/** Each player's skill beside their luck, first in words and then in figures. */
export function SkillAndLuck({ analysis: { players }, names }: Props) {
  const t = useTranslations('analysis');
  const format = useFormatter();
  const percent = (share: number) => format.number(share, { style: 'percent' });
  const signed = (share: number) =>
    format.number(share, { style: 'percent', signDisplay: 'exceptZero' });

  const named = players.map((player, seat) => ({ ...player, seat, name: names[seat] ?? '' }));
  const [luckiest] = named.toSorted((one, other) => other.luck - one.luck);
  const [best, next] = named.toSorted((one, other) => one.cost - other.cost);
  const edge = best?.decisions && next?.decisions ? next.cost - best.cost : undefined;
  return (
    <>
      <h2 className={styles.heading}>{t('title')}</h2>
      <p>
        {luckiest && luckiest.luck >= NOTABLE.luck
          ? t('luckier', { name: luckiest.name, share: percent(luckiest.luck) })
          : t('evenLuck')}{' '}
        {edge !== undefined &&
          (best && edge >= NOTABLE.cost
            ? t('playedBetter', { name: best.name, share: percent(edge) })
            : t('evenPlay'))}
      </p>
      <table className={styles.players}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t('errorRate')}</th>
            <th scope="col">{t('errors')}</th>
            <th scope="col">{t('luck')}</th>
          </tr>
        </thead>
        <tbody>
          {named.map(({ seat, name, errorRate, cost, luck }) => (
            <tr key={seat}>
              <th scope="row">
                <Emblem seat={seat} size={16} /> {name}
              </th>
              <td>
                {errorRate === null ? '–' : format.number(errorRate, ONE_DECIMAL)}
                {errorRate !== null && <small>{t(`standard.${standardOf(errorRate)}`)}</small>}
              </td>
              <td>{signed(-cost)}</td>
              <td>{signed(luck)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

function standardOf(errorRate: number) {
  return STANDARDS.find(([, below]) => errorRate < below)?.[0] ?? 'learning';
}

/** Words a loss of equity, such as "Blunder: lost 0.213 in equity." */
export function useEquityText() {
  const t = useTranslations('analysis');
  const format = useFormatter();
  return (equity: number) =>
    t(`lost.${gradeOf(equity) ?? 'little'}`, {
      equity: format.number(equity, { minimumFractionDigits: 3, maximumFractionDigits: 3 }),
    });
}

/** The verdict on the decision that the replay has come to, however small its loss. */
export function CurrentDecision({ analysis, replay, names, wording, cursor, goTo }: Props) {
  const t = useTranslations();
  const equityText = useEquityText();
  const decision = analysis.decisions.find(({ seq }) => seq === cursor.seq);
  if (!decision) return <p className={styles.current}>{t('analysis.noDecision')}</p>;

  const { seq, seat, played, better, equity } = decision;
  const action = wording.action(played, replay.momentAt(seq, seat).view);
  return (
    <div className={styles.current}>
      <p>
        {t('analysis.next', { name: names[seat] ?? '', action })}{' '}
        <strong>{better ? equityText(equity) : t('analysis.best')}</strong>
      </p>
      {better && (
        <Button onClick={() => goTo({ seq, perspective: seat, better })}>{t('review.show')}</Button>
      )}
    </div>
  );
}
