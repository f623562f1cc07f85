import { Button, Form, FormError } from '@turnstone/ui';
import type { ReactNode } from 'react';
import { useMutation } from '../data';
import styles from './sections.module.css';

interface Props {
  label: string;
  tone?: 'primary' | 'danger';
  /** Shown after it succeeds. */
  done?: string;
  onSubmit: () => Promise<unknown>;
  children?: ReactNode;
}

/** A form with its submit button, and its error or success message. */
export function ActionForm({ label, tone, done, onSubmit, children }: Props) {
  const {
    trigger,
    data: succeeded,
    busy,
    errorText,
  } = useMutation(() => onSubmit().then(() => true));
  return (
    <Form onSubmit={trigger}>
      {children}
      <FormError>{errorText}</FormError>
      <Button type="submit" tone={tone} aria-disabled={busy}>
        {label}
      </Button>
      {succeeded && done && (
        <p role="status" className={styles.done}>
          {done}
        </p>
      )}
    </Form>
  );
}
