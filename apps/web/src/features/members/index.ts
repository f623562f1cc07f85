export { ChallengeButtons } from './challenge';
export { FollowButton } from './follow-button';
export { MembersPage } from './members-page';
export { OnlineDot } from './online-dot';
export { PresenceSetting } from './presence-setting';
export { WhoIsOnline } from './who-is-online';
export { WithMemberTexts } from './with-texts';
