import {
  BALANCE_BONUS,
  COLORS,
  dragonOf,
  fullBag,
  recipesFor,
  tableSizeFor,
} from '@turnstone/underlings';
import type { Color } from '@turnstone/underlings';
import { useTranslations } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import * as art from '../art';
import { CardFace, Gems } from '../cards/card';
import { useVocabulary } from '../words/vocabulary';
import styles from './rules.module.css';

const { DragonArt, EggArt, ElementIcon, HandlerArt, Sign, TemperatureIcon } = art;
const whelp = dragonOf('brimstone-whelp');

export function SampleCard() {
  const words = useVocabulary();
  const dragon = dragonOf('undine-wyvern');
  return (
    <div className={styles.sample}>
      <b>{words.dragon(dragon.id)}</b>
      <CardFace dragon={dragon} />
    </div>
  );
}

export function TableSizes() {
  const t = useTranslations('underlingsRules.sizes');
  return (
    <table className={styles.sizes}>
      <thead>
        <tr>
          {['players', 'rounds', 'eggs', 'handlers'].map((column) => (
            <th key={column} scope="col">
              {t(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {['2', '3', '4–6'].map((players) => {
          const { rounds, columns, rows, maxHandlers } = tableSizeFor(parseInt(players));
          return (
            <tr key={players}>
              <th scope="row">{players}</th>
              <td>
                {rounds} ({tableSizeFor(parseInt(players), true).rounds})
              </td>
              <td>
                {columns} × {rows}
              </td>
              <td>{maxHandlers}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

const MIXED: Color[] = ['orange', 'green', 'purple', 'black'];

export function Recipes() {
  const words = useVocabulary();
  const t = useTranslations('underlingsRules');
  const bag = fullBag();
  return (
    <>
      <div
        className={styles.bag}
        role="img"
        aria-label={words.t('table.inBag', { amount: words.elements(bag) })}
      >
        {COLORS.map((color) => (
          <span key={color}>
            <ElementIcon color={color} />
            {bag[color]}
          </span>
        ))}
      </div>
      <div className={styles.recipes}>
        {MIXED.flatMap((color) =>
          recipesFor(color)
            .filter(({ length }) => length === 2 || length === 3)
            .map((mix) => (
              <Fragment key={mix.join()}>
                <Gems
                  colors={mix}
                  label={t('makes', {
                    color: words.color(color),
                    mix: words.and(mix.map(words.color)),
                  })}
                />
                <span aria-hidden>=</span>
                <ElementIcon color={color} />
              </Fragment>
            )),
        )}
      </div>
    </>
  );
}

/** Pictures that lead one to the next. They only repeat the text beside them. */
function Strip({ steps }: { steps: ReactNode[] }) {
  return (
    <div className={styles.strip} aria-hidden>
      {steps.map((step, index) => (
        <span key={index}>{step}</span>
      ))}
    </div>
  );
}

const handler = <HandlerArt seat={0} className={styles.badge} />;

export function Drawing() {
  return (
    <>
      <Strip
        steps={[
          <>
            <art.TowerArt />
            {handler}
          </>,
          <ElementIcon color="white" className={styles.small} />,
        ]}
      />
      <Strip
        steps={[
          <>
            <art.BagArt />
            {handler}
          </>,
          <b>?</b>,
        ]}
      />
    </>
  );
}

export function Moving() {
  return (
    <Strip
      steps={[
        <art.ReadyRoomArt />,
        <>
          <EggArt dragon={whelp} />
          {handler}
        </>,
        <art.BreakRoomArt />,
      ]}
    />
  );
}

export function Placing() {
  return (
    <Strip
      steps={[
        <ElementIcon color="orange" hollow className={styles.small} />,
        <>
          <ElementIcon color="orange" hollow className={styles.small} />
          <ElementIcon color="red" className={styles.badge} />
        </>,
        <>
          <ElementIcon color="orange" className={styles.small} />
          <ElementIcon color="yellow" className={styles.badge} />
        </>,
      ]}
    />
  );
}

export function Hatching() {
  return (
    <Strip
      steps={[
        <>
          <EggArt dragon={whelp} />
          {handler}
        </>,
        <>
          <art.NestArt />
          <EggArt dragon={whelp} cracked className={styles.small} />
        </>,
        <DragonArt dragon={whelp} />,
      ]}
    />
  );
}

export function Chain() {
  return (
    <Strip
      steps={[
        <DragonArt dragon={dragonOf('chromatic-whelp')} />,
        <EggArt dragon={dragonOf('opalescent-whelp')} cracked />,
        <EggArt dragon={dragonOf('chromatic-wyvern-red')} />,
      ]}
    />
  );
}

/** One dragon of each family. */
const KIN = [
  'arbor-whelp',
  'brimstone-whelp',
  'electric-whelp',
  'flamewreathed-whelp',
  'chromatic-whelp',
  'abyssal-whelp',
  'tiamat',
];

export function Families() {
  const words = useVocabulary();
  const t = useTranslations('underlingsRules.families');
  return (
    <ul className={styles.key}>
      {KIN.map(dragonOf).map((dragon) => (
        <li key={dragon.family}>
          <EggArt dragon={dragon} className={styles.shell} />
          <Sign of={dragon.family} ringed />
          <span>
            <b>{words.t(`family.${dragon.family}`)}</b>
            {t(dragon.family)}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The marks on eggs, and the signs of the effects that many cards have. */
const COMMON_SIGNS = [
  'finish',
  'danger',
  'gain-handlers',
  'collect-one',
  'income',
  'take-from-eggs',
  'adopt-egg',
  'hatch-adjacent',
  'add-to-adjacent',
  'destroy',
] as const;

export function Signs() {
  const t = useTranslations('underlingsRules.signs');
  return (
    <ul className={styles.key}>
      {COMMON_SIGNS.map((sign) => (
        <li key={sign}>
          <Sign of={sign} />
          <span>{t(sign)}</span>
        </li>
      ))}
    </ul>
  );
}

export function Bonuses() {
  return (
    <div className={styles.bonuses} aria-hidden>
      {(['warm', 'neutral', 'cool'] as const).map((temperature) => (
        <b key={temperature}>
          <TemperatureIcon temperature={temperature} />+
          {temperature === 'neutral' ? BALANCE_BONUS.even : BALANCE_BONUS.extreme}
        </b>
      ))}
    </div>
  );
}
