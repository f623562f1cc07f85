export { Chat } from './chat';
export { ConductDialog } from './conduct-dialog';
export { BlockedPlayers } from './blocked-players';
