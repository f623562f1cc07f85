export { SignedInGuard } from './access.guard';
export { AccountEvents } from './account-events';
export { AccountsModule } from './accounts.module';
export { guestsNamed } from './accounts.repository';
export { AccountsService } from './accounts.service';
export { blocksAmong, mustNotBeBlocked } from './blocks';
export {
  Arrival,
  Authenticated,
  MaybePlayerId,
  Player,
  PlayerId,
  playerRoom,
  Sender,
  type Caller,
  type SiteSocket,
  type Visitor,
} from './caller';
export { Callers } from './callers';
export { newApiToken, newCode, newJoinCode } from './codes';
export { FeatureGateway } from './feature-gateway';
export { meFor } from './me';
export { nameKeys } from './name-keys';
export { accountNamed, accountRow, ifNameIsTaken, mustSuitAGuest } from './names';
export { PasswordHasher } from './password-hasher';
export { storePassword } from './passwords';
export { asRef, lockPlayer, refOf } from './player-refs';
export { Sessions, withCookies, type Opened } from './sessions';
export { SignInThrottle } from './sign-in-throttle';
