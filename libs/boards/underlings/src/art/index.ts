export { DragonArt } from './dragon';
export { EggArt } from './egg';
export { ElementIcon } from './element';
export { HandlerArt } from './handler';
export { elementColors } from './palette';
export {
  BagArt,
  BreakRoomArt,
  DeckArt,
  LeaderArt,
  NestArt,
  ReadyRoomArt,
  TemperatureIcon,
  TowerArt,
} from './pieces';
export { Sign } from './signs';
