export { AccountEvents } from './account-events';
export { AccountsModule } from './accounts.module';
export { blocksAmong, mustNotBeBlocked } from './blocks';
export {
  Arrival,
  MaybePlayerId,
  mustBeSignedIn,
  Person,
  Player,
  PlayerId,
  playerRoom,
  Registered,
  Sender,
  visitorOf,
  type Caller,
  type SiteSocket,
  type Visitor,
} from './caller';
export { newApiToken, newCode } from './codes';
export { FeatureGateway } from './feature-gateway';
export { nameKeys } from './name-keys';
export { accountNamed, accountRow, ifNameIsTaken, mustSuitAGuest } from './names';
export { OpenToAll } from './open-to-all';
export { asRef, lockPlayer, refOf } from './player-refs';
export { Sessions } from './sessions';
export { SignInThrottle } from './sign-in-throttle';
