import { Injectable } from '@nestjs/common';
import { RateLimits, type Rate } from '../platform/limits';
import { nameKeys } from './name-keys';

/** Limits how often a password or a recovery code can be guessed. */
@Injectable()
export class SignInThrottle {
  constructor(private readonly rates: RateLimits) {}

  /** `check` gives nothing if the guess is wrong. */
  async guess<Found>(
    name: string,
    address: string,
    check: () => Promise<Found | undefined>,
  ): Promise<Found | undefined> {
    const { nameKey } = nameKeys(name);
    // Counted before the check, so that guesses sent all at once are counted too.
    const guesses: [Rate, string][] = [
      ['guessesAtNameFromOnePlace', `${address} ${nameKey}`],
      ['guessesByAddress', address],
      ['guessesAtName', nameKey],
    ];
    for (const guess of guesses) await this.rates.spend(...guess);
    const refund = () => Promise.all(guesses.map((guess) => this.rates.refund(...guess)));

    // Only a wrong guess stays counted, so that trying during an outage locks nobody out.
    const found = await check().catch(async (error: unknown) => {
      await refund();
      throw error;
    });
    if (found) await refund();
    return found;
  }
}
