import { useCallback, useState, type ChangeEvent } from 'react';

const DRAFT = 'draft of ';

/** Reloads, and keeps what was typed into named fields. */
export function reloadPage(): void {
  for (const { dataset, value } of document.querySelectorAll<HTMLInputElement>('[data-draft]')) {
    if (dataset.draft) sessionStorage.setItem(DRAFT + dataset.draft, value);
  }
  location.reload();
}

/**
 * Returns a text field's value, its props, and functions to clear and to set it. A field with a
 * `draft` name keeps its text across `reloadPage`. Any other, such as a password, postpones the
 * reload after an upgrade while it is edited.
 */
export function useField(initial = '', draft?: string) {
  const [value, setValue] = useState(initial);
  const onChange = ({ target }: ChangeEvent<HTMLInputElement>) => setValue(target.value);
  const ref = useCallback(
    (field: { value: string; defaultValue: string } | null) => {
      // It may have been typed into before the page's scripts came.
      const typedEarly = field && field.value !== field.defaultValue && field.value;
      const kept = (draft && takeDraft(draft)) || typedEarly;
      if (kept) setValue(kept);
    },
    [draft],
  );
  const typed =
    value !== initial && (draft ? { 'data-draft': draft } : { 'data-holds-reload': true });
  return [value, { value, onChange, ref, ...typed }, () => setValue(''), setValue] as const;
}

function takeDraft(name: string): string | null {
  try {
    const kept = sessionStorage.getItem(DRAFT + name);
    sessionStorage.removeItem(DRAFT + name);
    return kept;
  } catch {
    // Storage is forbidden.
    return null;
  }
}
