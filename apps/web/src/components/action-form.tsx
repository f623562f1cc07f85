import { Button, Form, FormError } from '@turnstone/ui';
import type { ReactNode } from 'react';
import { useMutation } from '../data';
import styles from './sections.module.css';

interface Props {
  label: string;
  tone?: 'primary' | 'danger';
  /** Said once it has worked. */
  done?: string;
  onSubmit: () => Promise<unknown>;
  children?: ReactNode;
}

/** Fields with the button that sends them, and what came of it. */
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
