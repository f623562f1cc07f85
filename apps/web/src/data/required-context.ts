import { createContext, use } from 'react';

/** A context, and a hook that reads it, for a value that is always provided. */
export function requiredContext<Value>(name: string) {
  const Context = createContext<Value | undefined>(undefined);
  function useValue(): Value {
    const value = use(Context);
    if (value === undefined) throw new Error(`${name} is not provided`);
    return value;
  }
  return [Context, useValue] as const;
}
