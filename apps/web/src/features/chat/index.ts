export { Chat } from './chat';
export { ConductDialog } from './conduct-dialog';
export { ShunnedList } from './shunned-list';
