import type { Cut } from '@turnstone/contracts';
import { TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import styles from './fair-deal.module.css';
import { receiptOf, textOfReceipt } from './receipts';

/** A table's commitment to its deal, and the receipt that this browser saved on joining. */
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
