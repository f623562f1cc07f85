export { QuickMatchDialog } from './quick-match-dialog';
