import type { Game, Random, Step } from '@turnstone/engine';

interface Seated {
  kind: string;
  seed?: string;
}

/** Keys a table's chance. The seeds are sorted, so that the order of the seats has no say. */
export function dealKey({ secret, seats }: { secret: string; seats: readonly Seated[] }): string {
  return [secret, ...seats.flatMap(({ seed }) => seed ?? []).sort()].join(' ');
}

/**
 * The start of a game that is played on from `state`, with its hidden cards dealt afresh. Someone
 * alone with bots keeps their own hand. People don't, as each could look up the others' in the replay.
 */
export function dealtAfresh(
  game: Game,
  state: object,
  seats: readonly Seated[],
  random: Random,
): Step {
  const [person, ...others] = seats.flatMap(({ kind }, seat) => (kind === 'bot' ? [] : [seat]));
  const viewer = person !== undefined && others.length === 0 ? person : 'spectator';
  return {
    state: game.imagine(game.view(state, viewer), random),
    announcements: [],
    revealed: true,
  };
}
