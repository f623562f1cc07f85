import { jest } from '@jest/globals';

/** Keeps the next call of a method waiting. `reached` resolves once it is made. */
export function hold(object, method: string) {
  const original = object[method].bind(object);
  let release, arrive;
  const released = new Promise((resolve) => (release = resolve));
  const reached = new Promise((resolve) => (arrive = resolve));
  const spy = jest.spyOn(object, method).mockImplementation(async (...given) => {
    spy.mockRestore();
    arrive();
    await released;
    return original(...given);
  });
  return { reached, release };
}
