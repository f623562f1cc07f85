import { Button, Complaint, Form } from '@turnstone/ui';
import { useState, type ReactNode } from 'react';
import styles from './sections.module.css';
import { useAttempt } from './use-attempt';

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
  const { attempt, busy, complaint } = useAttempt();
  const [worked, setWorked] = useState(false);
  const submit = async () => {
    setWorked(false);
    await onSubmit();
    setWorked(true);
  };
  return (
    <Form onSubmit={() => attempt(submit)}>
      {children}
      <Complaint>{complaint}</Complaint>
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
