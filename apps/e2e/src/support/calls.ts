/** Counts the calls of a method of the browser's, and lets them through. */
export function countCalls(page, type, method) {
  return page.addInitScript(
    ([type, method]) => {
      const real = window[type].prototype[method];
      window.calls = 0;
      window[type].prototype[method] = function (...given) {
        // The body is veiled by an animation until its fonts have come, and that moves nothing.
        if (this !== document.body) window.calls++;
        return real.apply(this, given);
      };
    },
    [type, method],
  );
}

export const calls = (page) => page.evaluate(() => window.calls);
