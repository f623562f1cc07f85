import { memo, useDeferredValue, type ReactNode } from 'react';
import { SceneContext, type Scene } from './scene';

interface Props {
  scene: Scene;
  children: ReactNode;
}

/** Gives the table its scene. A sheet that opens over it is drawn first, and the table follows. */
export function BehindSheet(props: Props) {
  const { sheet } = props.scene.play;
  const isOpening = useDeferredValue(sheet) !== sheet && sheet !== undefined;
  return <Provider {...props} waits={isOpening} />;
}

const Provider = memo(
  function Provider({ scene, children }: Props & { waits: boolean }) {
    return <SceneContext value={scene}>{children}</SceneContext>;
  },
  // A new position can't wait, since its motion starts at once.
  (last, next) => next.waits && next.scene.view === last.scene.view,
);
