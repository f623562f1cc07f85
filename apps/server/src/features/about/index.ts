export { AboutController } from './about.controller';
