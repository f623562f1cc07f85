import { Button, Dialog } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { lazy, Suspense, type ComponentType } from 'react';
import { reloadPage } from './use-field';

/**
 * A dialog that is loaded when first opened. If loading fails it shows an error, and retries when
 * next opened.
 */
export function onDemand<Props extends { onClose: () => void }>(
  load: () => Promise<ComponentType<Props>>,
) {
  const fetched = () =>
    lazy(() =>
      load().then(
        (loaded) => ({ default: loaded }),
        () => ({ default: Unavailable as ComponentType<Props> }),
      ),
    );
  const current = { Dialog: fetched() };

  function Unavailable({ onClose }: Props) {
    const t = useTranslations();
    const close = () => {
      current.Dialog = fetched();
      onClose();
    };
    return (
      <Dialog title={t('site.cannotLoad')} onClose={close}>
        <p>{t('site.cannotLoadHelp')}</p>
        <Button tone="primary" onClick={reloadPage}>
          {t('deadEnd.reload')}
        </Button>
      </Dialog>
    );
  }

  return function OnDemand(props: Props) {
    return (
      <Suspense>
        <current.Dialog {...props} />
      </Suspense>
    );
  };
}
