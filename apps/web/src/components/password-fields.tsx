import { limits } from '@turnstone/contracts';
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

export function NewPassword(field: ComponentProps<'input'>) {
  const t = useTranslations('account');
  return (
    <TextField
      label={t('newPassword')}
      hint={t('passwordHint', limits.passwordLength)}
      type="password"
      required
      autoComplete="new-password"
      {...field}
    />
  );
}
