import { useLayoutEffect, useRef, type ComponentProps, type KeyboardEvent } from 'react';

const DIRECTIONS: Record<string, readonly [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A part of the table that is one tab stop. The arrow keys move between its pieces. */
export function Area({ label, ...rest }: ComponentProps<'div'> & { label: string }) {
  const area = useRef<HTMLDivElement>(null);

  function setTabStop() {
    const buttons = buttonsIn(area.current);
    const stop =
      buttons.find((button) => button === document.activeElement) ??
      buttons.find(({ dataset }) => 'legal' in dataset && !('quiet' in dataset)) ??
      buttons[0];
    for (const button of buttons) {
      const index = button === stop ? '0' : '-1';
      // Setting it, even to what it is, can have the browser restyle the page.
      if (button.getAttribute('tabindex') !== index) button.setAttribute('tabindex', index);
    }
  }
  useLayoutEffect(setTabStop);

  function move(event: KeyboardEvent) {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    neighbourOf(event.target, buttonsIn(area.current), direction)?.focus();
  }

  return (
    <div
      ref={area}
      role="toolbar"
      aria-label={label}
      onKeyDown={move}
      onFocus={setTabStop}
      {...rest}
    />
  );
}

function buttonsIn(area: Element | null): HTMLButtonElement[] {
  return [...(area?.querySelectorAll('button') ?? [])];
}

/** Left and right go through every piece in reading order. Up and down go by what is drawn there. */
function neighbourOf(
  from: HTMLButtonElement,
  buttons: HTMLButtonElement[],
  [across, down]: readonly [number, number],
): HTMLButtonElement | undefined {
  const next = buttons.at((buttons.indexOf(from) + across + down) % buttons.length);
  if (down === 0) return next;
  const origin = from.getBoundingClientRect();
  const ahead = buttons
    .map((button) => ({ button, box: button.getBoundingClientRect() }))
    .filter(({ box }) => (down > 0 ? box.top >= origin.bottom - 1 : box.bottom <= origin.top + 1))
    .map(({ button, box }) => ({
      button,
      distance: Math.abs(box.y - origin.y) + Math.abs(box.x - origin.x) * 2,
    }));
  return ahead.sort((one, other) => one.distance - other.distance)[0]?.button ?? next;
}
