export const locales = ['en', 'fr', 'de'] as const;
export type Locale = (typeof locales)[number];

export interface Messages {
  [key: string]: string | Messages;
}

/** Something in each language that it has been written in. One is enough. */
export type Translated<Text> = Partial<Record<Locale, Text>>;

/** In the reader's language if it exists, and otherwise in the first of `locales` that does. */
export function inLocale<Text>(translated: Translated<Text>, locale: Locale): Text {
  const text = [locale, ...locales].map((one) => translated[one]).find(Boolean);
  if (!text) throw new RangeError('A text needs at least one language');
  return text;
}

type Import = () => Promise<{ default: Messages }>;

export interface Catalogue {
  (locale: Locale): Promise<Messages>;
  /** The imports that it calls, so that a page can fetch their files ahead. */
  imports?: (locale: Locale) => Import[];
}

/** Makes a `messages` function from a lazy import for each language. */
export function messagesFrom(catalogues: Translated<Import>): Catalogue {
  const load: Catalogue = async (locale) => (await inLocale(catalogues, locale)()).default;
  load.imports = (locale) => [inLocale(catalogues, locale)];
  return load;
}

/** Loads two catalogues as one. Each keeps its texts under a key of its own. */
export function joined(one: Catalogue, other: Catalogue): Catalogue {
  const load: Catalogue = async (locale) => {
    const [first, second] = await Promise.all([one(locale), other(locale)]);
    return { ...first, ...second };
  };
  load.imports = (locale) => [one, other].flatMap((part) => part.imports?.(locale) ?? []);
  return load;
}
