import { Button, Form, FormError } from '@turnstone/ui';
import { useState, type ReactNode } from 'react';
import { useAttempt } from '../data';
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
  const { attempt, busy, errorText } = useAttempt();
  const [worked, setWorked] = useState(false);
  const submit = async () => {
    setWorked(false);
    await onSubmit();
    setWorked(true);
  };
  return (
    <Form onSubmit={() => attempt(submit)}>
      {children}
      <FormError>{errorText}</FormError>
      <Button type="submit" tone={tone} aria-disabled={busy}>
        {label}
      </Button>
      {worked && done && (
        <p role="status" className={styles.done}>
          {done}
        </p>
      )}
    </Form>
  );
}
