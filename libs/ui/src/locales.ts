export const locales = ['en', 'fr', 'de'] as const;
export type Locale = (typeof locales)[number];

export interface Messages {
  [key: string]: string | Messages;
}
