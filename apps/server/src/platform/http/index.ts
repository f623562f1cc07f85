export { apiBrowser } from './api-browser';
export { download } from './download';
export { IdParam } from './id-param';
export { addressOf, hasOwnOrigin } from './origin';
export { securityHeaders } from './security-headers';
export { watchForStragglers } from './stragglers';
