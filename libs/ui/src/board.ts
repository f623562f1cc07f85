import type { ComponentType } from 'react';
import type { Locale, Messages } from './locales';

/**
 * What the table page hands to a game's board. In a replay `canAct` is false, and `view`, `viewer`
 * and `step` jump to any moment of the game while the focus stays on the replay's controls.
 */
export interface BoardProps<View, Action, Event, Order = { type: string }> {
  view: View;
  /** Whose eyes `view` is seen through. */
  viewer: number | 'spectator';
  /** The players' names, in seat order. */
  names: string[];
  /** Whether the viewer is to act now. The board derives their actions from `view`. */
  canAct: boolean;
  /** Whether the game has ended. After a resignation, say, `view` doesn't know. */
  over: boolean;
  /** Sends an action. The page shows the reason if it is refused. */
  onAction: (action: Action) => void;
  /** The step that led to `view`, for motion. It has no events after a reload or a jump. */
  step: { seq: number; events: Event[] };
  /** The events of the last few steps, oldest first, also after a reload. They end with `step`'s. */
  recent?: Event[];
  /** The event whose line in the log is being pointed at. */
  pointedAt: Event | undefined;
  /** One of the viewer's actions, to be marked even without `canAct`: a hint, or a better move. */
  suggested?: Action | undefined;
  /** Whether the first action settles a review's puzzle, so that a board must not queue several. */
  inPuzzle?: boolean | undefined;
  /** Each seat's own view, in seat order, for a spectator who may see every hand. */
  seatViews?: View[] | undefined;
  /** In a correspondence game, what has happened since the viewer's last move, to be marked. */
  missed?: Event[] | undefined;
  /** The viewer's standing orders, if their game offers any and they can give them now. */
  orders?: StandingOrders<Order> | undefined;
}

/** The page shows the reason if a change is refused. */
export interface StandingOrders<Order> {
  /** Oldest first. */
  standing: readonly Order[];
  give(orders: Order[]): void;
  withdraw(orders: Order[]): void;
  /** Opens the page's dialog for them. */
  open: () => void;
}

/** What the page's dialog for standing orders needs from a game. */
export interface OrdersKit<View = never, Order = never> {
  /** Offers the orders that can be given now. */
  Offers: ComponentType<{ view: View; seat: number; orders: StandingOrders<Order> }>;
  /** Words an order as one short sentence. */
  useOrderText: (view: View, seat: number) => (order: Order) => string;
  /** The texts that these need, besides the board's. */
  messages(locale: Locale): Promise<Messages>;
}

/** Turns a game's data into sentences in the reader's language. */
export interface Wording<View, Action, Event> {
  /** One line of the log. */
  event(event: Event): string;
  /** The line that says who must do what, while the game runs. */
  prompt(view: View): string;
  /** A phrase with no full stop, to follow "Hint: " or "Played: ". `view` is from before it. */
  action(action: Action, view: View): string;
  /** Nothing if `code` is not one of the game's own. */
  refusal(code: string, params: Record<string, string | number>): string | undefined;
  /** A sentence for a reason that the game's `explain` gave. Nothing without `reviewMessages`. */
  explanation?(code: string, params: Record<string, string | number>): string | undefined;
}

/** One game's screen: the default export of its `libs/boards` library. */
export interface BoardKit<View = never, Action = unknown, Event = never, Order = { type: string }> {
  Board: ComponentType<BoardProps<View, Action, Event, Order>>;
  /** Why the game ended and how the scores add up, shown under the winners' names. */
  Scores: ComponentType<{ view: View; names: string[] }>;
  useWording: (
    names: string[],
    viewer: number | 'spectator',
    options: Record<string, unknown>,
  ) => Wording<View, Action, Event>;
  /** Whether players who share a device must look away between turns. */
  hidesHands: boolean;
  /** The view as it should look the moment that an action is sent, inventing nothing hidden. */
  foresee(view: View, action: Action): View;
  /** Whether an event begins a section of the log, such as a round. */
  isHeading(event: Event): boolean;
  /** For a game with standing orders. `Wording.refusal` also words why they stop. */
  orders?: () => Promise<{ default: OrdersKit<View, Order> }>;
  /** The texts that all of the above need. */
  messages(locale: Locale): Promise<Messages>;
  /** The texts of `explanation`, which only a replay loads. */
  reviewMessages?(locale: Locale): Promise<Messages>;
}
