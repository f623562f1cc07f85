export { openPages } from './pages';
