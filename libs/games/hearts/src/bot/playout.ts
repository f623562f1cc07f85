import { codeAt, sizeOf, suitIn, topOf, type Code } from '@turnstone/cards/bot';
import type { Seat } from '@turnstone/engine';
import { limits } from '../limits';
import { Choice } from './choice';
import { describeStances, Stance } from './moon-features';
import { describePasses } from './pass-features';
import { describePlays } from './play-features';
import type { Position } from './position';

/** Makes every seat's decisions in a position. It changes the position as it goes. */
export abstract class Playout {
  protected readonly choice = new Choice();

  /** One of the options of a choice that has been described. */
  protected abstract choose(choice: Choice, seat: Seat, position: Position): number;

  /** Lets a seat decide to shoot. */
  takeStance(position: Position, seat: Seat): void {
    const stances = describeStances(position, seat, this.choice);
    if (stances && this.choose(stances, seat, position) === Stance.shoot) {
      position.startShooting(seat);
    }
  }

  /** Takes `count` cards to pass out of a seat's hand. */
  choosePass(position: Position, seat: Seat, seatsOn: number, count: number = limits.pass): Code[] {
    const cards: Code[] = [];
    while (cards.length < count) {
      const passes = describePasses(position, seat, seatsOn, this.choice);
      const card = this.choose(passes, seat, position);
      position.remove(seat, card);
      cards.push(card);
    }
    return cards;
  }

  /** Lets `seats` choose their cards, and hands those on. */
  pass(position: Position, seats: readonly Seat[], seatsOn: number): void {
    const passes = seats.map((seat) => {
      this.takeStance(position, seat);
      return { seat, cards: this.choosePass(position, seat, seatsOn) };
    });
    for (const { seat, cards } of passes) {
      for (const card of cards) position.give((seat + seatsOn) % limits.seats, card);
    }
  }

  playCard(position: Position): void {
    const followers = position.followers();
    if (sizeOf(followers) === 1) {
      position.play(codeAt(suitIn(position.best), topOf(followers)));
      return;
    }
    const { turn } = position;
    this.takeStance(position, turn);
    position.play(this.choose(describePlays(position, this.choice), turn, position));
  }

  finish(position: Position): void {
    while (!position.isSettled()) this.playCard(position);
  }
}
