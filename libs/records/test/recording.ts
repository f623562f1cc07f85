import { deltaBetween, RECORD_FORMAT, RECORD_VERSION } from '@turnstone/contracts';
import {
  firstStep,
  mostAppealing,
  nextStep,
  seededRandom,
  sidesOf,
  type Game,
  type Step,
} from '@turnstone/engine';
import { Chance, commitmentTo, dealKey, resultOf } from '../src';

const secret = 'a fixed deal';

export const person = (seed?: string) => ({ kind: 'player', name: 'Someone', seed });
export const bot = { kind: 'bot', level: 'easy' };

/** Writes a game down as the server does, but takes any deed, as a forger would. */
export class Recording {
  readonly steps = [];
  state: object;
  private readonly chance: Chance;
  private readonly whims = seededRandom(1);

  constructor(
    public game: Game,
    private readonly seats,
    private readonly options?,
  ) {
    this.chance = new Chance(dealKey({ secret, seats }), 0);
    this.write({ type: 'start' }, firstStep(game, seats.length, this.chance, options));
  }

  get toAct(): number {
    return this.game.toAct(this.state)[0];
  }

  /** Plays `action`, or else the most appealing one. */
  move(marks = {}, action = mostAppealing(this.game, this.state, this.toAct, this.whims)): Step {
    const seat = this.toAct;
    const step = nextStep(this.game, this.state, seat, action, this.chance) as Step;
    this.write({ type: 'move', seat, action, ...marks }, step);
    return step;
  }

  notice(type: string, seat?: number, state = this.state): void {
    this.write({ type, seat }, { state, announcements: [] });
  }

  /** Plays to the end, and gives the record. */
  finished() {
    while (this.toAct !== undefined) this.move();
    const { game, seats, options } = this;
    const lineup = { seats, sides: sidesOf(game, seats.length, options) };
    return this.endedWith(resultOf(game.outcome(this.state), lineup, []));
  }

  endedWith(result, clock: object = { kind: 'none' }) {
    const { game, options, seats, steps } = this;
    const label = { format: RECORD_FORMAT, version: RECORD_VERSION, game: game.id };
    const deal = { commitment: commitmentTo(secret), secret, branched: false };
    return JSON.parse(JSON.stringify({ ...label, options, seats, clock, result, ...deal, steps }));
  }

  private write(deed, { state, announcements }): void {
    const { stateVersion, rulesVersion } = this.game;
    this.steps.push({
      ...{ deed, at: '2030-01-01T00:00:00.000Z', announcements, rulesVersion },
      draws: this.chance.draws.splice(0),
      ...(this.state
        ? { delta: deltaBetween(this.state, state) }
        : { whole: { stateVersion, state } }),
    });
    this.state = state;
  }
}
