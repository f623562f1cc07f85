import { limits } from '@turnstone/contracts';
import { TextField } from '@turnstone/ui';
import { lazy, Suspense, useState, type ComponentProps, type ReactNode } from 'react';
import type { SuggestionsProps } from './suggestions';

// If it can't be loaded, the field still takes a whole name.
const Suggestions = lazy<(props: SuggestionsProps) => ReactNode>(() =>
  import('./suggestions').catch(() => ({ default: () => null })),
);

type Props = ComponentProps<typeof TextField> &
  Pick<SuggestionsProps, 'onPick' | 'withGuests'> & { value: string };

/** A field for another player's name, which suggests names as it is typed in. */
export function PlayerField({ onPick, withGuests, onChange, ...field }: Props) {
  /** Set from a change to the text until the list is closed. */
  const [input, setInput] = useState<HTMLInputElement>();
  const close = () => setInput(undefined);
  return (
    <TextField
      {...field}
      role="combobox"
      aria-autocomplete="list"
      aria-expanded={false}
      autoComplete="off"
      spellCheck={false}
      maxLength={limits.nameLength}
      onChange={(change) => {
        setInput(change.target);
        onChange?.(change);
      }}
      onKeyDown={({ key, currentTarget }) => key === 'ArrowDown' && setInput(currentTarget)}
      onBlur={close}
      popup={
        input &&
        field.value.trim() && (
          <Suspense>
            <Suggestions {...{ input, withGuests, onPick }} typed={field.value} onClose={close} />
          </Suspense>
        )
      }
    />
  );
}
