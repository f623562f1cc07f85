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
  equity: z
    .number()
    .optional()
    .describe('With an `analysis`: what it lost, where 1 is a plain win of the game at hand'),
  reason: z
    .object({
      code: z.string(),
      params: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
    })
    .optional()
    .describe('What `played` does worse, in the game’s own terms'),
});
export type Mistake = z.infer<typeof Mistake>;

const Analysis = z.object({
  players: z
    .array(
      z.object({
        decisions: z.int().describe('How many of theirs are rated'),
        errorRate: z.number().nullable().describe('Thousandths of equity lost for each'),
        cost: z.number().describe('The chance of winning that they lost, added up'),
        luck: z.number().describe('The chance of winning that luck gave them, added up'),
      }),
    )
    .describe('In seat order'),
  decisions: z
    .array(
      Mistake.pick({ seq: true, seat: true, played: true, cost: true }).extend({
        equity: z.number(),
        better: Typed.optional().describe('Absent if nothing was better'),
      }),
    )
    .describe('Every decision that was not forced or plain, in order'),
});
export type Analysis = z.infer<typeof Analysis>;

export const Findings = z.object({
  chances: z.array(z.object({ seq: z.int(), bySeat: z.array(z.number()) })),
  mistakes: z.array(Mistake).describe('The costliest first'),
  analysis: Analysis.optional().describe('For a game whose bot can rate every position'),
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
