import { useEffect, useId, useRef } from 'react';
import useSWRMutation from 'swr/mutation';
import { connection } from './connection';
import { useRequestError } from './problems';

/** Sends a request for a button or a form. `data` and `errorText` are those of the latest call. */
export function useMutation<Args extends unknown[], Data>(send: (...args: Args) => Promise<Data>) {
  const mutation = useSWRMutation<Data, unknown, string, { args: Args }>(
    useId(),
    (_key, { arg }) => send(...arg.args),
    { throwOnError: false },
  );
  const { data, error, isMutating: busy, reset } = mutation;
  const { problem, errorText } = useRequestError(error);

  // "Unreachable" is no longer true once the socket is back.
  const isUnreachable = problem?.code === 'unreachable';
  useEffect(
    () => (isUnreachable ? connection().on('connect', reset) : undefined),
    [isUnreachable, reset],
  );

  // SWR lets calls overlap, but a double tap must send once.
  const inFlight = useRef(false);
  const trigger = (...args: Args) => {
    if (inFlight.current) return;
    inFlight.current = true;
    reset();
    void mutation.trigger({ args }).finally(() => (inFlight.current = false));
  };

  return { trigger, data, busy, errorText, reset };
}

export type RunRequest = (request: () => Promise<unknown>) => void;

/** One mutation for several buttons, which share its error and run one at a time. */
export function useSharedMutation(): { run: RunRequest; busy: boolean; errorText?: string } {
  const { trigger, busy, errorText } = useMutation((request: () => Promise<unknown>) => request());
  return { run: trigger, busy, errorText };
}
