import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import * as Primitive from '@radix-ui/react-dialog';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from './button';
import styles from './dialog.module.css';
import { useBackToClose } from './use-back-to-close';

interface Props {
  title: string;
  /** Without it, a click outside, Escape and Back do not close the dialog. */
  onClose?: () => void;
  /**
   * Focuses the title, so that a stray key does nothing. For dialogs that open unasked or confirm
   * something destructive.
   */
  focusTitle?: boolean;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. Focus then goes back where it came from. */
export function Dialog({ title, onClose, focusTitle, children }: Props) {
  const t = useTranslations('ui');
  const [opener] = useState(() => document.activeElement);
  const returnFocus = () => {
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
  useBackToClose(() => onClose?.());
  const heading = useRef<HTMLHeadingElement>(null);
  const focusHeading = (event: Event) => {
    event.preventDefault();
    heading.current?.focus();
  };
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay className={styles.overlay}>
          <Primitive.Content
            className={styles.dialog}
            aria-describedby={undefined}
            onOpenAutoFocus={focusTitle ? focusHeading : undefined}
            onCloseAutoFocus={returnFocus}
          >
            <Primitive.Title ref={heading} tabIndex={-1} className={styles.title}>
              {title}
            </Primitive.Title>
            {children}
            {onClose && (
              <Primitive.Close asChild>
                <Button tone="quiet" className={styles.close} aria-label={t('close')}>
                  <X aria-hidden />
                </Button>
              </Primitive.Close>
            )}
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
