import { locales, type Locale } from '@turnstone/ui/locales';
import Negotiator from 'negotiator';

/** The language that the viewer chose, or else the best that their browser asks for. */
export function chooseLocale(chosen: string | undefined, accepted: string | null): Locale {
  const asked = new Negotiator({ headers: { 'accept-language': accepted ?? '' } });
  const wanted = [chosen, ...asked.languages().map((tag) => tag.split('-')[0]?.toLowerCase())];
  return wanted.find((tag): tag is Locale => locales.some((locale) => locale === tag)) ?? 'en';
}
