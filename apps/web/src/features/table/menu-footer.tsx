import type { Table } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { Invite } from '../../components';
import { Commitment } from '../fair-deal';
import styles from './table.module.css';

/** The part of a table's menu that is loaded on demand: the link for spectators, and the deal. */
export default function MenuFooter({ table }: { table: Table }) {
  const t = useTranslations('controls');
  return (
    <>
      <div className={styles.invite}>
        <Invite path={`/t/${table.id}`} label={t('watchLink')} />
      </div>
      <Commitment tableId={table.id} hash={table.commitment} />
    </>
  );
}
