export { BackendThread } from './backend-thread';
export { openCopy } from './copy';
export { databaseIn, removeDrafts } from './data-directory';
