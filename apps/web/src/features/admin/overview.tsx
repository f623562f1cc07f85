import type { NightlyBackups } from '@turnstone/contracts';
import { FormError } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';
import { Section } from '../../components';
import { useQuery } from '../../data';
import styles from './admin.module.css';

/** Holds a figure's place while it loads. */
const BLANK = '\u00a0';

export function Overview() {
  const t = useTranslations('overview');
  const size = useSize();
  const { data, errorText } = useQuery('GET /api/admin/overview');
  return (
    <Section title={t('title')}>
      <dl className={styles.figures}>
        <Figure
          name={t('members')}
          value={data?.members}
          note={data && t('guests', { count: data.guests })}
        />
        {(['tables', 'events'] as const).map((kind) => (
          <Figure
            key={kind}
            name={t(kind)}
            value={data && data[kind].open + data[kind].playing + data[kind].finished}
            note={data && t('byStatus', data[kind])}
          />
        ))}
        <Figure name={t('data')} value={data && size(data.dataBytes)} />
        <Figure name={t('version')} value={data?.version} />
        <LastBackup backups={data?.backups} />
      </dl>
      <BackupFailure failure={data?.backups.failure} />
      <FormError>{errorText}</FormError>
    </Section>
  );
}

function Figure({ name, value, note }: { name: string; value?: string | number; note?: string }) {
  const format = useFormatter();
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <strong>{typeof value === 'number' ? format.number(value) : (value ?? BLANK)}</strong>
        <small>{note ?? BLANK}</small>
      </dd>
    </div>
  );
}

function LastBackup({ backups }: { backups?: NightlyBackups }) {
  const t = useTranslations('overview.backup');
  const [size, when] = [useSize(), useWhen()];
  if (!backups) return <Figure name={t('title')} />;
  const { last, kept } = backups;
  const where = last ? `${size(last.bytes)} · ${last.file}` : t('soon');
  return (
    <Figure
      name={t('title')}
      value={last ? when(last.at) : t('none')}
      note={kept > 0 ? where : t('off')}
    />
  );
}

function BackupFailure({ failure }: Partial<Pick<NightlyBackups, 'failure'>>) {
  const t = useTranslations('overview.backup');
  const when = useWhen();
  return failure && <FormError>{t('failed', { ...failure, at: when(failure.at) })}</FormError>;
}

function useWhen() {
  const format = useFormatter();
  return (time: string) =>
    format.dateTime(new Date(time), { dateStyle: 'medium', timeStyle: 'short' });
}

function useSize() {
  const format = useFormatter();
  return (bytes: number) => {
    const [unit, scale] =
      bytes >= 1e9 ? ['gigabyte', 1e9] : bytes >= 1e6 ? ['megabyte', 1e6] : ['kilobyte', 1e3];
    return format.number(bytes / scale, { style: 'unit', unit, maximumFractionDigits: 1 });
  };
}
