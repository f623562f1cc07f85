import { lazy, Suspense, type ComponentType } from 'react';

/** A dialog that is loaded when it is first opened. If it can't be just now, the page carries on. */
export function onDemand<Props extends { onClose: () => void }>(
  load: () => Promise<ComponentType<Props>>,
) {
  const fetched = () =>
    lazy(() =>
      load().then(
        (Dialog) => ({ default: Dialog }),
        () => ({ default: Unavailable as ComponentType<Props> }),
      ),
    );
  const current = { Dialog: fetched() };

  function Unavailable({ onClose }: Props) {
    queueMicrotask(() => {
      current.Dialog = fetched();
      onClose();
    });
    return null;
  }

  return function OnDemand(props: Props) {
    return (
      <Suspense>
        <current.Dialog {...props} />
      </Suspense>
    );
  };
}
