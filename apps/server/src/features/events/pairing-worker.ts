export { pairNext as default } from '@turnstone/tournament';
