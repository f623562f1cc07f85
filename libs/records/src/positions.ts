import { limits } from '@turnstone/contracts';
import { rulesVersionOf } from '@turnstone/engine';
import { BadRecord } from './bad-record';
import type { GameReplay } from './game-replay';

/** Throws `BadRecord` unless every position can be shown, and is one that the game can reach. */
export function mustHaveSoundPositions(replay: GameReplay, fileBytes: number): void {
  const { game, record } = replay;
  const mostBytes = Math.min(limits.allPositionsBytes, limits.positionsPerFileByte * fileBytes);
  // What other rules got wrong stays in later positions, and in games that are played on from them.
  let auditable = !record.branched || rulesVersionOf(game) === 1;
  let [sound, bytes] = [0, 0];
  let before: object | undefined;
  try {
    for (const { state, otherRules, migrated } of replay.frames()) {
      auditable &&= !otherRules && !migrated;
      if (state !== before) {
        // A small delta can keep a huge position going, step after step.
        const { length } = JSON.stringify(state);
        bytes += length;
        if (length > limits.positionBytes || bytes > mostBytes) break;
        game.view(state, 'spectator');
        if (auditable && game.audit?.(state)) break;
        if (game.toAct(state).some((seat) => seat >= record.seats.length)) break;
      }
      before = state;
      sound++;
    }
  } catch {
    // The rules were written for their own states, and throw anything at a foreign one.
  }
  if (bytes > mostBytes) throw new BadRecord('excessive', `positions, by steps.${sound}`);
  if (sound < replay.last) throw new BadRecord('damaged', `steps.${sound}`);
}
