/**
 * Runs in a page of any browser, and lists what is wrong with its layout: the page scrolls sideways,
 * something spills out of its box, or a control is covered. With a dialog open, only that counts.
 */
export function layoutFaults() {
  const SLACK = 3;
  const CONTROLS = 'a[href], button, input, select';
  // The guard against a second tap covers its spot for a moment only.
  document.querySelector('[data-shield]')?.setAttribute('hidden', '');
  const root = document.documentElement;
  const scope = [...document.querySelectorAll('[role=dialog]')].at(-1) ?? document.body;
  const style = (element) => getComputedStyle(element);
  const name = (element) => {
    const label = element.closest('[aria-label]')?.ariaLabel ?? '';
    const classes = element.getAttribute('class') ?? '';
    return `<${element.localName} ${classes}> ${(element.textContent || label).slice(0, 40)}`;
  };
  const isShown = (element) =>
    element === root ||
    (style(element).clipPath !== 'inset(50%)' &&
      style(element).opacity !== '0' &&
      style(element).visibility !== 'hidden' &&
      !element.matches('details:not([open]) > :not(summary)') &&
      isShown(element.parentElement));
  const isMoved = (element) =>
    ['transform', 'translate', 'rotate', 'scale'].some((way) => style(element)[way] !== 'none');
  const boxAround = (element) =>
    ['inline', 'contents'].includes(style(element).display)
      ? boxAround(element.parentElement)
      : element;

  function spills(inner, parent, sides) {
    const box = boxAround(parent);
    if (inner.width === 0 || style(box).overflow !== 'visible') return false;
    const outer = box.getBoundingClientRect();
    const outwards = { left: -1, top: -1, right: 1, bottom: 1 };
    return sides.some((side) => (inner[side] - outer[side]) * outwards[side] > SLACK);
  }

  // What is positioned or moved, such as a badge or a fanned card, leaves its box on purpose.
  function overflows(element) {
    if (['absolute', 'fixed', 'sticky'].includes(style(element).position)) return false;
    if (isMoved(element)) return false;
    const sides = [
      'left',
      'right',
      ...(style(element).display === 'inline' ? [] : ['top', 'bottom']),
    ];
    return spills(element.getBoundingClientRect(), element.parentElement, sides);
  }

  function textOverflows(element) {
    return [...element.childNodes].some((node) => {
      if (node.nodeType !== Node.TEXT_NODE) return false;
      const text = new Range();
      text.selectNode(node);
      return spills(text.getBoundingClientRect(), element, ['left', 'right']);
    });
  }

  /** What lies on the middle of a control, but for a smaller one within it, like an egg's space. */
  function coverOf(control) {
    const [{ x, y, width, height }] = control.getClientRects();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!top) return root;
    const other = top.closest(CONTROLS);
    const isPart =
      other && !spills(other.getBoundingClientRect(), control, ['left', 'right', 'top', 'bottom']);
    return control.contains(top) || isPart ? undefined : top;
  }

  function coverEvenInSight(control) {
    const letsClicksThrough = style(control).pointerEvents === 'none';
    if (letsClicksThrough || !coverOf(control)) return undefined;
    control.scrollIntoView({ block: 'center', behavior: 'instant' });
    return coverOf(control);
  }

  const shown = [...scope.querySelectorAll(':not(svg *, option)')].filter(
    (element) => element.getClientRects().length > 0 && isShown(element),
  );
  const scrolled = [root, scope, ...shown].map((box) => [box, box.scrollTop]);
  const faults = [
    ...(root.scrollWidth > root.clientWidth ? [`the page is ${root.scrollWidth} px wide`] : []),
    ...shown
      .filter((element) => overflows(element) || textOverflows(element))
      .map((element) => `${name(element)} overflows ${name(element.parentElement)}`),
    ...shown.flatMap((control) => {
      const cover = control.matches(CONTROLS) && coverEvenInSight(control);
      return cover ? [`${name(cover)} covers ${name(control)}`] : [];
    }),
  ];
  for (const [box, top] of scrolled) box.scrollTop = top;
  return [...new Set(faults)];
}
