export { Replay } from './replay';
export { ReplayPage } from './replay-page';
export { wholeGame, type ReplaySource } from './replay-source';
