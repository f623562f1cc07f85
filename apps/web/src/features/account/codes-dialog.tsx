import { Button, Dialog, FormError } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useState } from 'react';
import { api, problemOf, useProblemText } from '../../data';
import { FreshCodes } from './fresh-codes';

interface Props {
  password: string;
  onMade?: () => void;
  onClose: () => void;
}

/** Makes recovery codes for a password that has just been set. They are shown once, so no stray click closes it. */
export function CodesDialog({ password, onMade, onClose }: Props) {
  const t = useTranslations('account');
  const problemText = useProblemText();
  const [{ codes, failure }, setState] = useState<{ codes?: string[]; failure?: string }>({});

  const make = () =>
    api('POST /api/me/recovery-codes', { body: { password } })
      .then(setState, (error: unknown) => setState({ failure: problemText(problemOf(error)) }))
      .then(onMade);
  const makeAtFirst = useEffectEvent(make);
  useEffect(() => void makeAtFirst(), []);
  const tryAgain = () => {
    setState({});
    void make();
  };

  return (
    <Dialog title={t('codesTitle')} cautious>
      {codes && <FreshCodes codes={codes} onKept={onClose} />}
      {!codes && !failure && <p role="status">{t('codesMaking')}</p>}
      {failure && (
        <>
          <FormError>{`${t('codesFailed')} ${failure}`}</FormError>
          <Button tone="primary" onClick={tryAgain}>
            {t('codesRetry')}
          </Button>
          <Button onClick={onClose}>{t('codesLater')}</Button>
        </>
      )}
    </Dialog>
  );
}
