import { frontDialog } from '@turnstone/ui';

/** A tap this soon after another, and this near, is the second half of a double tap. */
const SECOND_TAP = { withinMs: 1000, withinPx: 24 };

/** Polling catches scrolling and animation, which move things without changing the DOM. */
const POLL_MS = 30;

const controlOf = (element: EventTarget | null) =>
  element instanceof Element
    ? (element.closest('label') ?? element.closest('button, a, input, summary'))
    : null;

/** Without digits, so that a changed count does not make it a different control. */
const labelOf = (control: Element) => control.textContent.replace(/\d/g, '');

/**
 * Blocks the second half of a double tap if the first has put something else under the finger: a
 * dialog, the next row of a list, or a button with a new label. Returns a cleanup function.
 */
export function guardAgainstSecondTaps(): () => void {
  let release: (() => void) | undefined;
  const onClick = ({ target, detail, clientX, clientY }: MouseEvent) => {
    const control = controlOf(target);
    // A key, or a screen reader, clicks with no pointer.
    if (!control || detail === 0) return;
    release?.();
    release = guardSpot(control, clientX, clientY);
  };
  addEventListener('click', onClick, true);
  return () => {
    removeEventListener('click', onClick, true);
    release?.();
  };
}

/** Covers the tapped spot for a moment, as soon as the control there changes. */
function guardSpot(control: Element, x: number, y: number): () => void {
  const label = labelOf(control);
  const shield = shieldAt(x, y);
  const check = () => {
    // Outside the dialog in front, the shield would be under it.
    const layer = frontDialog() ?? document.body;
    if (shield.parentElement === layer) return;
    const isSame = controlOf(document.elementFromPoint(x, y)) === control;
    if (!isSame || labelOf(control) !== label) layer.append(shield);
  };

  const changes = new MutationObserver(check);
  changes.observe(document.body, { subtree: true, childList: true, characterData: true });
  const polling = setInterval(check, POLL_MS);
  const release = () => {
    changes.disconnect();
    clearInterval(polling);
    shield.remove();
  };
  setTimeout(release, SECOND_TAP.withinMs);
  return release;
}

function shieldAt(x: number, y: number): HTMLElement {
  const shield = document.createElement('div');
  shield.dataset.shield = '';
  Object.assign(shield.style, {
    position: 'fixed',
    zIndex: '1000',
    left: `${x - SECOND_TAP.withinPx}px`,
    top: `${y - SECOND_TAP.withinPx}px`,
    padding: `${SECOND_TAP.withinPx}px`,
    pointerEvents: 'auto',
  });
  // So that the focus stays put, and a dialog does not close as for a tap outside it.
  for (const type of ['pointerdown', 'mousedown', 'click']) {
    shield.addEventListener(type, (event) => {
      event.preventDefault();
      event.stopPropagation();
    });
  }
  return shield;
}
