export { builtPages, reloadingPages, type Pages } from './pages';
