import { useTranslations } from 'next-intl';
import * as figures from '../rules/figures';
import styles from '../rules/rules.module.css';

export { messages } from '../rules/messages';

const SECTIONS = [
  ['goal', figures.SampleCard],
  ['setup', figures.TableSizes],
  ['mixing', figures.Recipes],
  ['draw', figures.Drawing],
  ['move', figures.Moving],
  ['place', figures.Placing],
  ['hatch', figures.Hatching],
  ['wild', figures.Chain],
  ['families', figures.Families],
  ['end', figures.Bonuses],
  ['signs', figures.Signs],
] as const;

const RULINGS = [
  'pass',
  'spoiled',
  'lasting',
  'wild',
  'must',
  'trade',
  'draws',
  'oneEgg',
  'whelps',
  'empty',
];

export default function Rules() {
  const t = useTranslations('underlingsRules');
  return (
    <article className={styles.rules}>
      {SECTIONS.map(([name, Figure]) => (
        <section key={name} className={styles.illustrated}>
          <div className={styles.text}>
            <h2>{t(`${name}.title`)}</h2>
            <p>{t(`${name}.a`)}</p>
            <p>{t(`${name}.b`)}</p>
          </div>
          <div className={styles.figure}>
            <Figure />
          </div>
        </section>
      ))}
      <section className={styles.text}>
        <h2>{t('rulings.title')}</h2>
        <p>{t('rulings.intro')}</p>
        <ul>
          {RULINGS.map((ruling) => (
            <li key={ruling}>{t(`rulings.${ruling}`)}</li>
          ))}
        </ul>
      </section>
      <section className={styles.text}>
        <h2>{t('credit.title')}</h2>
        <p>{t('credit.text')}</p>
      </section>
    </article>
  );
}
