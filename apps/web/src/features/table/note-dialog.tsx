import { limits } from '@turnstone/contracts';
import { Button, Dialog, FormError } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { api, useMutation, useQuery } from '../../data';
import styles from './dialogs.module.css';

/** The viewer's private note on a game. Closing saves it, and it stays open if that fails. */
export function NoteDialog({ tableId: id, onClose }: { tableId: string; onClose: () => void }) {
  const t = useTranslations('note');
  const stored = useQuery('GET /api/tables/:id/note', { id });
  const [draft, setDraft] = useState<string>();
  const { trigger: saveAndClose, errorText } = useMutation(async () => {
    if (draft !== undefined)
      await api('PUT /api/tables/:id/note', { params: { id }, body: { text: draft } });
    onClose();
  });

  return (
    <Dialog title={t('title')} onClose={() => saveAndClose()}>
      <p className={styles.about}>{t('about')}</p>
      <textarea
        className={styles.note}
        aria-label={t('title')}
        dir="auto"
        maxLength={limits.noteLength}
        readOnly={!stored.data}
        value={draft ?? stored.data?.text ?? ''}
        onChange={({ target }) => setDraft(target.value)}
      />
      <FormError>{errorText ?? stored.errorText}</FormError>
      <Button tone="primary" onClick={() => saveAndClose()}>
        {t('save')}
      </Button>
      {errorText && <Button onClick={onClose}>{t('discard')}</Button>}
    </Dialog>
  );
}
