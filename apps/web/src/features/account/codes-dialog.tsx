import { Button, Dialog, FormError } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useEffect } from 'react';
import useSWRMutation from 'swr/mutation';
import { api, useRequestError } from '../../data';
import { FreshCodes } from './fresh-codes';

interface Props {
  password: string;
  onMade?: () => void;
  onClose: () => void;
}

/** Creates recovery codes for a new password. They are shown once, so only a button closes it. */
export function CodesDialog({ password, onMade, onClose }: Props) {
  const t = useTranslations('account');
  // Not `useMutation`, whose error clears on a reconnection: this one holds the retry button.
  const { trigger, reset, data, error } = useSWRMutation<{ codes: string[] }, unknown>(
    'recovery codes',
    () => api('POST /api/me/recovery-codes', { body: { password } }).finally(onMade),
    { throwOnError: false },
  );
  const { errorText } = useRequestError(error);
  useEffect(() => void trigger(), [trigger]);
  const tryAgain = () => {
    reset();
    void trigger();
  };

  return (
    <Dialog title={t('codesTitle')} focusTitle>
      {data && <FreshCodes codes={data.codes} onKept={onClose} />}
      {!data && !errorText && <p role="status">{t('codesMaking')}</p>}
      {errorText && (
        <>
          <FormError>{`${t('codesFailed')} ${errorText}`}</FormError>
          <Button tone="primary" onClick={tryAgain}>
            {t('codesRetry')}
          </Button>
          <Button onClick={onClose}>{t('codesLater')}</Button>
        </>
      )}
    </Dialog>
  );
}
