import type { Game } from './game';

export function rulesVersionOf({ rulesVersion = 1 }: Game): number {
  return rulesVersion;
}

/** Brings a state that was stored at `version` up to the game's own. */
export function upgradeState(game: Game, state: object, version: number): object {
  if (version === game.stateVersion) return state;
  const migrate = game.migrations?.[version];
  if (!migrate) throw new RangeError(`${game.id} cannot read a state of version ${version}`);
  return upgradeState(game, migrate(state), version + 1);
}
