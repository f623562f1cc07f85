/** A tap that follows another this soon and this near is its second half. */
const SECOND_TAP = { withinMs: 1000, withinPx: 24 };

/** For scrolling and animation, which move things without changing the page. */
const GLANCE_MS = 30;

const controlOf = (element: EventTarget | null) =>
  element instanceof Element
    ? (element.closest('label') ?? element.closest('button, a, input, summary'))
    : null;

/** A count that has changed does not make it another control. */
const wordsOn = (control: Element) => control.textContent.replace(/\d/g, '');

/**
 * Catches the second half of a double tap if the first has put something else under the finger: a
 * dialog, the next row of a list, or a button with new words. Returns a function that stops.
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

/** Shields a spot for a moment, as soon as the control that was tapped there is no longer what it was. */
function guardSpot(control: Element, x: number, y: number): () => void {
  const words = wordsOn(control);
  const shield = shieldAt(x, y);
  const glance = () => {
    if (shield.isConnected) return;
    const isSame = controlOf(document.elementFromPoint(x, y)) === control;
    if (!isSame || wordsOn(control) !== words) document.body.append(shield);
  };

  const changes = new MutationObserver(glance);
  changes.observe(document.body, { subtree: true, childList: true, characterData: true });
  const glancing = setInterval(glance, GLANCE_MS);
  const release = () => {
    changes.disconnect();
    clearInterval(glancing);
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
  // Neither the focus moves, nor does a dialog take it for a tap outside.
  for (const type of ['pointerdown', 'mousedown', 'click']) {
    shield.addEventListener(type, (event) => {
      event.preventDefault();
      event.stopPropagation();
    });
  }
  return shield;
}
