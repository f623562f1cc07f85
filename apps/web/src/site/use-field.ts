import { useState, type ChangeEvent } from 'react';

/** The text of a field, its props, and a way to empty it. */
export function useField(initial = '') {
  const [value, setValue] = useState(initial);
  const onChange = ({ target }: ChangeEvent<HTMLInputElement>) => setValue(target.value);
  return [value, { value, onChange }, () => setValue('')] as const;
}
