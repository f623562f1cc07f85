import { z } from 'zod';
import { limits } from './limits';
import { typedText } from './text';

export const Note = z.object({ text: typedText('a note', limits.noteLength) });
export type Note = z.infer<typeof Note>;

export const NewAbsence = z.object({ days: z.int().min(1).max(limits.daysAway) });
export type NewAbsence = z.infer<typeof NewAbsence>;

export const DaysAway = z.object({
  until: z.iso
    .datetime()
    .nullable()
    .describe('When your clocks run again. Null if they are running'),
  daysLeft: z.int().describe('In this calendar year, by UTC'),
});
export type DaysAway = z.infer<typeof DaysAway>;
