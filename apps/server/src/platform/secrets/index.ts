export { hashOf, isSameSecret } from './secrets';
