import type { Action, DragonId, Event, Preview, View } from '@turnstone/underlings';
import { useMemo, useState } from 'react';
import { click, marksFor } from './clicks';
import { carriesOn, firstEventsOf, warningOf } from './foresight';
import { dockOffers } from './offers';
import { onlyOn, routesFor, type Verb } from './routes';
import { spots, type Spot } from './spots';
import { suggestionsFor, type Urgency } from './suggestion';

/** A closer look at something on the table. */
export type Sheet =
  { of: 'card'; dragon: DragonId } | { of: 'player'; seat: number } | { of: 'deck' | 'standings' };

/** What a player has half done. It lapses when the game moves on. */
interface Draft {
  moment: string;
  selection: Spot[];
  /** An action that could hatch an egg wild, and waits to be confirmed. */
  risk?: { action: Action; preview: Preview };
}

export interface Play extends Omit<Draft, 'moment'> {
  /** The legal actions, or the suggested one if the viewer may not act. */
  actions: readonly Action[];
  /** Those that the dock has a button for. */
  docked: Action[];
  /** What may be clicked next. */
  marks: ReadonlyMap<Spot, Verb>;
  /** The marks that lead only to other eggs than the player's own, and so don't stand out. */
  quiet: ReadonlySet<Spot>;
  /** What the suggested action names, even if the viewer may not act. */
  suggestions: ReadonlyMap<Spot, Urgency>;
  sheet: Sheet | undefined;
  press: (spot: Spot) => void;
  send: (action: Action) => void;
  /** Drops the selection, or the action that waits to be confirmed. */
  cancel: () => void;
  show: (sheet: Sheet | undefined) => void;
}

interface Turn {
  view: View;
  /** The step that led to `view`. */
  seq: number;
  legal: readonly Action[];
  allows: ((action: Action) => boolean) | undefined;
  suggested: Action | undefined;
}

/** Turns clicks into one of the `legal` actions. */
export function usePlay(
  { view, seq, legal, allows, suggested }: Turn,
  onAction: (action: Action, foreseen: { events: Event[] }) => void,
): Play {
  const [sheet, show] = useState<Sheet>();
  const egg = sheet?.of === 'card' ? sheet.dragon : undefined;
  const { actions, docked, routes } = useMemo(() => {
    const actions = legal.length === 0 && suggested ? [suggested] : legal;
    const docked = dockOffers(view, actions);
    const routes = routesFor(view, egg ? onlyOn(view, egg, actions) : actions, docked);
    return { actions, docked, routes };
  }, [view, egg, legal, suggested]);
  const moment = `${seq}:${legal.length}`;
  const blank: Draft = { moment, selection: [] };
  const [draft, setDraft] = useState(blank);
  const { selection, risk } = draft.moment === moment ? draft : blank;

  const playable = legal.length > 0 ? routes : [];
  const marks = marksFor(
    playable.filter(({ action }) => allows?.(action) ?? true),
    selection,
  );
  const own = marksFor(
    playable.filter(({ guarded }) => !guarded),
    [],
  );
  const undecided = selection.length === 0 && !allows && !egg;
  const quiet = new Set([...marks.keys()].filter((spot) => undecided && !own.has(spot)));

  const isSuggested = (action: Action) =>
    suggested && spots.offer(action) === spots.offer(suggested);
  const suggestions = suggestionsFor(
    routes.filter(({ action }) => isSuggested(action)),
    selection,
    marks,
  );
  if (risk && isSuggested(risk.action)) suggestions.set(spots.confirm, 'now');

  function send(action: Action) {
    setDraft(blank);
    if (sheet && !carriesOn(view, action)) show(undefined);
    onAction(action, { events: firstEventsOf(view, action) });
  }

  function press(spot: Spot) {
    // A lesson takes the same clicks as a real game, and ignores those that stray.
    const result =
      allows && !marks.has(spot) ? { selection: [] } : click(playable, selection, spot);
    if ('selection' in result) {
      setDraft({ moment, ...result });
      return;
    }
    const preview = warningOf(view, result.action);
    if (preview) setDraft({ ...blank, risk: { ...result, preview } });
    else send(result.action);
  }

  const cancel = () => setDraft(blank);
  return {
    actions,
    docked,
    marks,
    quiet,
    suggestions,
    selection,
    risk,
    sheet,
    press,
    send,
    cancel,
    show,
  };
}
