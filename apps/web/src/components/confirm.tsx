import { Button, Dialog } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ActionForm } from './action-form';

interface Props {
  question: string;
  /** What will happen. */
  help: string;
  label: string;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

/** Asks for confirmation of a destructive action. */
export function Confirm({ question, help, label, onConfirm, onClose, children }: Props) {
  const t = useTranslations('site');
  return (
    <Dialog title={question} onClose={onClose} focusTitle>
      <p>{help}</p>
      <ActionForm label={label} tone="danger" onSubmit={() => onConfirm().then(onClose)}>
        {children}
      </ActionForm>
      <Button onClick={onClose}>{t('cancel')}</Button>
    </Dialog>
  );
}
