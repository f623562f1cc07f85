export { loadPeer } from '../harness/workspace';
