import type { Locale, Messages } from '@turnstone/ui';
import { IntlProvider } from 'next-intl';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

function fail(error: Error): never {
  throw error;
}

/** Renders to HTML. A missing or malformed message throws, then or later. */
export function render(page: ReactNode, locale: Locale, messages: Messages): string {
  return renderToStaticMarkup(
    <IntlProvider locale={locale} messages={messages} timeZone="UTC" onError={fail}>
      {page}
    </IntlProvider>,
  );
}

export function resultOf<Result>(
  useHook: () => Result,
  locale: Locale,
  messages: Messages,
): Result {
  const results: Result[] = [];
  function Probe() {
    results.push(useHook());
    return null;
  }
  render(<Probe />, locale, messages);
  return results[0];
}

export function keysOf(messages: Messages): string[] {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [key] : keysOf(value).map((rest) => `${key}.${rest}`),
  );
}
