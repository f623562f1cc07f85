import type { Cut } from '@turnstone/contracts';
import { TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import styles from './fair-deal.module.css';
import { receiptOf, textOfReceipt } from './receipts';

/** What a table has published of its deal, and what this browser noted as it sat down. */
export function Commitment({ tableId, hash }: { tableId: string; hash: string }) {
  const t = useTranslations('fairDeal');
  const [receipt, setReceipt] = useState<Cut>();
  return (
    <details className={styles.commitment} onToggle={() => setReceipt(receiptOf(tableId))}>
      <summary>{t('title')}</summary>
      <p>{t('promise')}</p>
      <code>{hash}</code>
      {receipt && (
        <TextField
          label={t('receipt')}
          hint={t('receiptHelp')}
          readOnly
          value={textOfReceipt(receipt)}
          onFocus={({ target }) => target.select()}
        />
      )}
    </details>
  );
}
