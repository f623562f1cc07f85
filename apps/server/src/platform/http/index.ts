export { apiBrowser } from './api-browser';
export { download } from './download';
export { addressOf, hasOwnOrigin, originOf } from './origin';
export { contractOf, Input, Route } from './route';
export { securityHeaders } from './security-headers';
export { watchForStragglers } from './stragglers';
export { isUpload, readUpload } from './upload';
