export { AccountButton } from './account-button';
export { AccountNotices, useMakeCodes } from './account-notices';
export { FreshCodes } from './fresh-codes';
export { InviteGate } from './lazy-invite-gate';
