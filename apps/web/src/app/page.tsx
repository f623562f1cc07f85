export { Lobby as default } from '../features/lobby';
