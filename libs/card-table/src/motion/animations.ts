const easing = 'cubic-bezier(0.2, 0.7, 0.2, 1)';

function animate(element: Element, frames: Keyframe[], options: KeyframeAnimationOptions): void {
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) element.animate(frames, options);
}

/** Brings in a card that already lies in its place, so that nothing has to wait for it. */
export function flyIn(card: HTMLElement, from: DOMRect, delay: number): void {
  const to = card.getBoundingClientRect();
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  const resting = new DOMMatrix(getComputedStyle(card).transform).toString();
  const transform = `translate(${x}px, ${y}px) ${resting} scale(${from.height / to.height})`;
  const aloft = { zIndex: 2, pointerEvents: 'none' };
  const frames = [
    { ...aloft, transform },
    { ...aloft, transform: resting },
  ];
  animate(card, frames, { duration: 420, delay, easing, fill: 'backwards' });
}

/** Puts everything that is still moving in its place at once. */
export function settle(table: Element): void {
  for (const animation of table.getAnimations({ subtree: true })) animation.cancel();
}

export function shake(element: Element): void {
  const frames = [0, -5, 5, -3, 3, 0].map((x) => ({ translate: `${x}px` }));
  animate(element, frames, { duration: 300 });
}
