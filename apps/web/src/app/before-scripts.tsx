// These two run in the browser from their source, so they can use nothing else of this file.

/** Shows the page once its fonts have come, since they would move it, or else after a while. */
function awaitFonts(): void {
  const veil = document.body.animate({ visibility: ['hidden', 'hidden'] }, 2500);
  const fonts = ['1em "Nunito Variable"', '1em Fraunces'].map((font) => document.fonts.load(font));
  void Promise.allSettled(fonts).then(() => veil.cancel());
}

/** Holds the last tap on a page that can't answer yet, and repeats it when the page has started. */
function holdEarlyTap(): void {
  const worksAlone = 'a, summary, label, select, input:not([type=radio], [type=checkbox])';
  let pointerType = '';
  let repeat: (() => void) | undefined;

  const hold = (click: MouseEvent) => {
    const { target, detail, pageX, pageY } = click;
    if (!(target instanceof Element) || target.closest(worksAlone)) return;
    if (!document.body.hasAttribute('data-starting')) return;
    click.preventDefault();
    click.stopPropagation();
    repeat = () => {
      // Whatever has taken its place is not what the player chose.
      if (!target.isConnected) return;
      const at = { clientX: pageX - scrollX, clientY: pageY - scrollY };
      const tap = { ...at, pointerType, isPrimary: true, bubbles: true, cancelable: true };
      for (const type of detail > 0 ? ['pointerdown', 'pointerup', 'click'] : ['click']) {
        target.dispatchEvent(new PointerEvent(type, { ...tap, detail: Math.min(detail, 1) }));
      }
    };
  };

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener('pointerdown', (press) => ({ pointerType } = press), options);
  addEventListener('click', hold, options);
  const starting = new MutationObserver(() => {
    starting.disconnect();
    listening.abort();
    repeat?.();
  });
  starting.observe(document.body, { attributeFilter: ['data-starting'] });
}

const source = [awaitFonts, holdEarlyTap].map((run) => `(${run.toString()})();`).join('');

/**
 * Ends a body that has `data-starting` until the page's scripts have taken it over. Any earlier, it
 * would keep the rest from being parsed until the style sheets have come.
 */
export function BeforeScripts({ nonce }: { nonce: string | undefined }) {
  return (
    <>
      {/* Browsers hide a nonce from the page. */}
      <script nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: source }} />
      {/* Half a page would move when its other half came. */}
      <link rel="expect" href="#page-end" blocking="render" />
      <span id="page-end" hidden />
    </>
  );
}
