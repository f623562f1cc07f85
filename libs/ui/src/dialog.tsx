import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button } from './button';
import styles from './dialog.module.css';
import { openModal } from './modality';
import { useBackToClose } from './use-back-to-close';
import { useIsHydrated } from './use-is-hydrated';
import { usePageMark } from './use-page-mark';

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
export function Dialog(props: Props) {
  return useIsHydrated() && <Modal {...props} />;
}

function Modal({ title, onClose, focusTitle, children }: Props) {
  const t = useTranslations('ui');
  const titleId = useId();
  const dialog = useModal();
  const isPressedOutside = useRef(false);
  const close = () => onClose?.();
  useBackToClose(close);

  // It fills the screen, and scrolls its panel. The portal keeps the page's styles out of it.
  return createPortal(
    <dialog
      ref={dialog}
      // Implied, but selectors can't see that.
      role="dialog"
      aria-modal
      tabIndex={-1}
      className={styles.overlay}
      aria-labelledby={titleId}
      onPointerDown={({ target }) => (isPressedOutside.current = target === dialog.current)}
      onClick={({ target }) => isPressedOutside.current && target === dialog.current && close()}
      // Handled before a board's own Escape, which may change what the dialog shows.
      onKeyDown={(press) => {
        if (press.key !== 'Escape' || press.defaultPrevented) return;
        press.preventDefault();
        close();
      }}
      onCancel={({ target }) => target === dialog.current && close()}
    >
      <div className={styles.panel}>
        <h2 id={titleId} tabIndex={focusTitle ? -1 : undefined} className={styles.title}>
          {title}
        </h2>
        {children}
        {onClose && (
          <Button tone="quiet" className={styles.close} aria-label={t('close')} onClick={close}>
            <X aria-hidden />
          </Button>
        )}
      </div>
      {/* The page's own live regions are silent behind a modal dialog. */}
      <div className="visually-hidden" aria-live="polite" data-live-region />
    </dialog>,
    document.body,
  );
}

/** Keeps a `<dialog>` open, with the focus inside it, for as long as it is mounted. */
function useModal() {
  const ref = useRef<HTMLDialogElement>(null);
  const [hadScrollbar] = useState(() => innerWidth > document.documentElement.clientWidth);
  usePageMark('behind-dialog');
  usePageMark(hadScrollbar ? 'had-scrollbar' : undefined);
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    const close = openModal(dialog);
    dialog.querySelector<HTMLElement>('h2[tabindex]')?.focus();
    dialog.scrollTop = 0;
    return close;
  }, []);

  // What had the focus may have gone with a change of contents.
  useEffect(() => {
    if (document.activeElement === document.body) ref.current?.focus({ preventScroll: true });
  });
  return ref;
}
