/** One socket at a table, a player's or a spectator's, that follows the game. */
export interface Client {
  /** The number of the last step that it has seen. Each move adds one. */
  step(): number;
  isToAct(): boolean;
  /** Sends a legal move. Where the server confirms moves, the promise waits for that. */
  move(): Promise<void> | undefined;
  /** `listener` is called after each step at least. */
  onChange(listener: () => void): void;
  close(): void;
}

/** A game that has started, with all its players connected. */
export interface Seating<Kind extends Client = Client> {
  players: Kind[];
  /** Connects one more spectator. */
  watch(): Promise<Kind>;
  /** Called once everybody has left. */
  onClose?(): void;
}

/** Starts a game on one server, ours or a peer's. Each `client.js` of tools/peers makes one. */
export type OpenTable<Kind extends Client = Client> = () => Promise<Seating<Kind>>;
