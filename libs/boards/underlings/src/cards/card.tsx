import type { Color, Dragon } from '@turnstone/underlings';
import { DragonArt, EggArt, ElementIcon, Sign, TemperatureIcon } from '../art';
import { wordEffects } from '../words/effects';
import { useVocabulary } from '../words/vocabulary';
import styles from './card.module.css';
import { EffectSigns } from './effect-signs';

/** All that is printed on a card, but its name. It is phrasing content, so a button can hold it. */
export function CardFace({ dragon }: { dragon: Dragon }) {
  const words = useVocabulary();
  const { t } = words;
  return (
    <span className={styles.face}>
      <span className={styles.portrait}>
        <DragonArt dragon={dragon} />
        <EggArt dragon={dragon} className={styles.egg} />
      </span>
      <span className={styles.facts}>
        <b>{t('points', { count: dragon.points })}</b>
        <span>
          <TemperatureIcon temperature={dragon.temperature} />
          {t(`temperature.${dragon.temperature}`)}{' '}
          <span>
            <Sign of={dragon.family} ringed />
            {t(`family.${dragon.family}`)}
          </span>
        </span>
        <Gems
          colors={dragon.spaces}
          label={t('card.recipe', { colors: words.elements(dragon.spaces) })}
        />
      </span>
      <span className={styles.effect}>
        <b>
          {t('card.domestic')} <EffectSigns effects={dragon.domestic} />
        </b>{' '}
        {wordEffects(words, dragon.domestic)}
      </span>
      <span className={styles.effect} data-wild>
        <b>
          {t('card.wild')} <EffectSigns effects={dragon.wild} />
        </b>{' '}
        {wordEffects(words, dragon.wild)}
      </span>
    </span>
  );
}

export function Gems({ colors, label }: { colors: readonly Color[]; label: string }) {
  return (
    <span className={styles.gems} role="img" aria-label={label}>
      {colors.map((color, index) => (
        <ElementIcon key={index} color={color} />
      ))}
    </span>
  );
}
