import type { Entrant } from '@turnstone/contracts';
import { Button, TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { useEventContext } from './event-context';
import styles from './event.module.css';

/** A longer list gets a field to search it. */
const SHORT = 16;

const plain = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();

interface Props {
  entrants: Entrant[];
  noteOn?: (entrant: Entrant) => string | false | null;
  onPick: (entrant: Entrant) => void;
}

export function EntrantPicker({ entrants, noteOn, onPick }: Props) {
  const t = useTranslations('events.picker');
  const { namesOf } = useEventContext();
  const [sought, setSought] = useState('');
  const found = entrants.filter(({ playerId }) => plain(namesOf(playerId)).includes(plain(sought)));
  return (
    <>
      {(entrants.length > SHORT || sought) && (
        <TextField
          type="search"
          label={t('search')}
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
      )}
      {found.length === 0 && <p className={styles.aside}>{t('nobody')}</p>}
      <div className={styles.picker}>
        {found.map((entrant) => (
          <Button key={entrant.playerId} onClick={() => onPick(entrant)}>
            {namesOf(entrant.playerId)}
            {noteOn?.(entrant) && <small>{noteOn(entrant)}</small>}
          </Button>
        ))}
      </div>
    </>
  );
}
