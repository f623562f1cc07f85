export { TableCards } from './table-cards';
