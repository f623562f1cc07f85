import type { Entrant } from '@turnstone/contracts';
import { Button, Dialog, FormError } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { api, useMutation } from '../../data';
import { EntrantPicker } from './entrant-picker';
import { useEventContext } from './event-context';
import styles from './event.module.css';

/** With fixed pairs: whom the reader plays with, or would like to. */
export function Partner({ own }: { own: Entrant }) {
  const t = useTranslations('events.partner');
  const { event, namesOf, params, show } = useEventContext();
  const [isChoosing, setChoosing] = useState(false);
  const close = () => setChoosing(false);
  const ask = useMutation((partnerId: string | null) =>
    show(api('POST /api/events/:event/join', { params, body: { partnerId } })).then(close),
  );

  const present = event.entrants.filter(({ out }) => out === null);
  const partnersOf = (entrant: Entrant) =>
    present.filter(
      (other) => other !== entrant && other.team !== null && other.team === entrant.team,
    );
  const names = (entrants: Entrant[]) => namesOf(...entrants.map(({ playerId }) => playerId));
  if (partnersOf(own).length > 0) return <p>{t('fixed', { name: names(partnersOf(own)) })}</p>;

  const free = present.filter((other) => other !== own && partnersOf(other).length === 0);
  const wished = free.find(({ playerId }) => playerId === own.partnerId);
  const suitors = free.filter(({ partnerId }) => partnerId === own.playerId);
  const text = () => {
    if (wished) return t(suitors.includes(wished) ? 'fixed' : 'asked', { name: names([wished]) });
    return suitors[0] ? t('askedBy', { names: names(suitors), count: suitors.length }) : t('none');
  };
  return (
    <div className={styles.entered}>
      <p role="status">{text()}</p>
      <Button onClick={() => setChoosing(true)}>{t('choose')}</Button>
      {isChoosing && (
        <Dialog title={t('choose')} onClose={close}>
          <p>{t('help')}</p>
          <FormError>{ask.errorText}</FormError>
          <EntrantPicker
            entrants={[...new Set([...suitors, ...free])]}
            noteOn={(entrant) => suitors.includes(entrant) && t('wantsYou')}
            onPick={({ playerId }) => ask.trigger(playerId)}
          />
          {own.partnerId && <Button onClick={() => ask.trigger(null)}>{t('anyone')}</Button>}
        </Dialog>
      )}
    </div>
  );
}
