export const themes = ['system', 'light', 'dark'] as const;
export type Theme = (typeof themes)[number];

export function themeNamed(name: string | undefined): Theme {
  return themes.find((theme) => theme === name) ?? 'system';
}
