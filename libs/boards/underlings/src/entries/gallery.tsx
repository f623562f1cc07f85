import { Button } from '@turnstone/ui';
import { COLORS, DRAGONS } from '@turnstone/underlings';
import { useLocale, useTranslations } from 'next-intl';
import { useDeferredValue, useMemo, useRef, useState } from 'react';
import { NestArt } from '../art';
import { CardFace } from '../cards/card';
import styles from '../gallery/gallery.module.css';
import { EVERY_DRAGON, searchIn } from '../gallery/search';
import { useVocabulary } from '../words/vocabulary';

export { messages } from '../gallery/messages';

const FILTERS = [
  ['family', [...new Set(DRAGONS.map(({ family }) => family))]],
  ['temperature', ['warm', 'cool', 'neutral']],
  ['color', COLORS],
] as const;

export default function Gallery() {
  const t = useTranslations('underlingsGallery');
  const words = useVocabulary();
  const search = useMemo(() => searchIn(words), [words]);
  const [query, setQuery] = useState(EVERY_DRAGON);
  const locale = useLocale();
  const found = search(useDeferredValue(query)).sort((one, other) =>
    words.dragon(one.id).localeCompare(words.dragon(other.id), locale),
  );
  const input = useRef<HTMLInputElement>(null);

  function reset() {
    setQuery(EVERY_DRAGON);
    input.current?.focus();
  }

  return (
    <div className={styles.gallery}>
      <h2 className="visually-hidden">{t('title')}</h2>
      <div role="search" className={styles.search}>
        <label>
          {t('search')}
          <input
            ref={input}
            type="search"
            value={query.text}
            onChange={({ target }) => setQuery({ ...query, text: target.value })}
          />
        </label>
        {FILTERS.map(([field, options]) => (
          <label key={field}>
            {t(field)}
            <select
              value={query[field]}
              onChange={({ target }) => setQuery({ ...query, [field]: target.value })}
            >
              <option value="">{t('any')}</option>
              {options.map((option) => (
                <option key={option} value={option}>
                  {words.t(`${field}.${option}`)}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <p role="status" className={styles.count}>
        {t('count', { count: found.length, all: DRAGONS.length })}
      </p>
      {found.length === 0 ? (
        <div className={styles.empty}>
          <NestArt />
          <h3>{t('empty.title')}</h3>
          <p>{t('empty.text')}</p>
          <Button onClick={reset}>{t('empty.reset')}</Button>
        </div>
      ) : (
        <ul className={styles.cards}>
          {found.map((dragon) => (
            <li key={dragon.id}>
              <h3>{words.dragon(dragon.id)}</h3>
              <CardFace dragon={dragon} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
