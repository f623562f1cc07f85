import { limits } from '@turnstone/contracts';
import { FormError, TextField } from '@turnstone/ui';
import { TreePalm } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { ActionForm, Section, useField } from '../../components';
import { api } from '../../data';
import styles from './days-away.module.css';
import { useDaysAway } from './use-days-away';

/** Lets the user stop their correspondence clocks, and come back early. */
export function DaysAwaySection() {
  const t = useTranslations('daysAway');
  const { until, daysLeft, errorText, refetch } = useDaysAway();
  const [days, daysField, clearDays] = useField('', 'days');

  const submit = async () => {
    await (until
      ? api('DELETE /api/me/away')
      : api('PUT /api/me/away', { body: { days: Number(days) } }));
    clearDays();
    refetch();
  };
  return (
    <Section title={t('title')} help={t('help')}>
      <FormError>{errorText}</FormError>
      <p className={styles.allowance}>
        {daysLeft !== undefined && t('left', { daysLeft, most: limits.daysAway })}
      </p>
      <ActionForm label={t(until ? 'comeBack' : 'leave')} onSubmit={submit}>
        <div className={styles.state}>
          <TextField
            label={t('days')}
            type="number"
            min={1}
            max={limits.daysAway}
            required
            disabled={Boolean(until)}
            {...daysField}
          />
          <p role="status">
            {until && (
              <>
                <TreePalm aria-hidden />
                {t('until', { until })}
              </>
            )}
          </p>
        </div>
      </ActionForm>
    </Section>
  );
}
