import { TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import type { ComponentProps } from 'react';

export function CurrentPassword(field: ComponentProps<'input'>) {
  const t = useTranslations('myAccount');
  return (
    <TextField
      label={t('currentPassword')}
      type="password"
      required
      autoComplete="current-password"
      {...field}
    />
  );
}
