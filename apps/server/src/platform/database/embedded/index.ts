export { databaseIn } from './data-directory';
