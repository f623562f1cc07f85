import { rules, type Action, type Event, type View } from '@turnstone/backgammon';
import type { BoardProps } from '@turnstone/ui';
import { useWording } from './wording';

export function Board({ view, names, canAct, onAction }: BoardProps<View, Action, Event>) {
  const wording = useWording(names);
  const actions = canAct && view.seat !== null ? rules.actions(view, view.seat) : [];
  return (
    <div>
      <p>{view.positionId}</p>
      {actions.map((action, index) => (
        <button
          key={index}
          data-legal
          onClick={() => {
            onAction(action);
          }}
        >
          {wording.action(action, view)}
        </button>
      ))}
    </div>
  );
}
