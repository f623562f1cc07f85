// `showModal()` and `inert` have the browser restyle and repaint the whole page, which takes a phone
// longer than all else that a tap does. So a dialog's overlay keeps pointers off the page, `aria-hidden`
// keeps screen readers off it, and it is made inert only once Tab is pressed.

/** The open dialogs, with the one in front last. */
const dialogs: HTMLDialogElement[] = [];
let behind: HTMLElement[] = [];

/** The dialog in front, if any is open. Nothing outside it can be used. */
export function frontDialog(): HTMLDialogElement | undefined {
  return dialogs.at(-1);
}

/** Opens a child of `<body>` as a modal dialog. Closing it gives the focus back. */
export function openModal(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement;
  dialogs.push(dialog);
  dialog.show();
  hideWhatIsBehind();

  return () => {
    const wasInFront = dialog === frontDialog();
    dialogs.splice(dialogs.indexOf(dialog), 1);
    hideWhatIsBehind();
    dialog.close();
    if (wasInFront && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
}

function hideWhatIsBehind(): void {
  for (const part of behind) {
    part.removeAttribute('aria-hidden');
    part.inert = false;
  }
  const front = frontDialog();
  const parts = document.querySelectorAll<HTMLElement>('body > :not([aria-hidden])');
  behind = front ? [...parts].filter((part) => part !== front) : [];
  for (const part of behind) part.setAttribute('aria-hidden', 'true');
}

function keepKeysInside({ key, target }: KeyboardEvent): void {
  if (key === 'Tab') for (const part of behind) part.inert = true;
  // What had the focus has gone, so the dialog would not hear of this key.
  if (key === 'Escape' && target === document.body)
    frontDialog()?.dispatchEvent(new Event('cancel'));
}

/** A board may reach for the focus while a dialog covers it. */
function keepFocusInside({ target, relatedTarget: former }: FocusEvent): void {
  const front = frontDialog();
  if (!front || front.contains(target as Node)) return;
  const inside = former instanceof HTMLElement && front.contains(former) ? former : front;
  inside.focus({ preventScroll: true });
}

if (typeof window !== 'undefined') {
  addEventListener('keydown', keepKeysInside, true);
  addEventListener('focusin', keepFocusInside, true);
}
