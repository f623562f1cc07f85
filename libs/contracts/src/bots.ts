import { z } from 'zod';
import { PlayerRef } from './accounts';
import { Token, Typed } from './play';
import { SeatIndex } from './tables';

export const HintRequest = z.object({ decisionId: Token });
export type HintRequest = z.infer<typeof HintRequest>;

export const Hint = z.object({ action: Typed });
export type Hint = z.infer<typeof Hint>;

export const Mistake = z.object({
  seq: z.int().describe('The step at which the player faced the decision'),
  seat: SeatIndex,
  played: Typed,
  better: Typed,
  cost: z.number().describe('The chance of winning that it lost, from 0 to what the chart gives'),
  points: z
    .number()
    .optional()
    .describe('The lead that it lost, in the game’s points. Older reviews have none'),
  reason: z
    .object({
      code: z.string(),
      params: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
    })
    .optional()
    .describe('What `played` does worse, in the game’s own terms'),
});
export type Mistake = z.infer<typeof Mistake>;

export const Findings = z.object({
  chances: z.array(z.object({ seq: z.int(), bySeat: z.array(z.number()) })),
  mistakes: z.array(Mistake).describe('The costliest first'),
});
export type Findings = z.infer<typeof Findings>;

export const Review = z.object({
  status: z.enum(['none', 'waiting', 'running', 'done']),
  progress: z.number().describe('From 0 to 1'),
  findings: Findings.nullable(),
});
export type Review = z.infer<typeof Review>;

const ApiToken = z.object({
  id: z.string(),
  ending: z.string().describe('Its last characters, to tell it from the others'),
  createdAt: z.iso.datetime(),
});

export const NewApiToken = ApiToken.extend({ token: z.string().describe('Shown only once') });
export type NewApiToken = z.infer<typeof NewApiToken>;

export const BotAccount = PlayerRef.extend({
  tokens: z.array(ApiToken),
  playing: z.int().describe('How many games it has running'),
});
export type BotAccount = z.infer<typeof BotAccount>;

export const BotAccounts = z.object({ bots: z.array(BotAccount) });
export type BotAccounts = z.infer<typeof BotAccounts>;
