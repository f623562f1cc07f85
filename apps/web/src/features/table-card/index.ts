export { suspenseOf } from './closeness';
export { standingsAt } from './standings';
export { TableCards } from './table-cards';
