import { z } from 'zod';

/** Control characters, broken or private ones, and those that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Co}\u202A-\u202E\u2066-\u2069]/u;
const VISIBLE = /(?![\p{Default_Ignorable_Code_Point}\u2800])[\p{L}\p{N}\p{S}\p{P}]/u;
const PILED_UP_MARKS = /\p{M}{6}/u;

/** One line that a person typed, and that others will read. `what` names it in complaints. */
export function typedLine(what: string, longest: number) {
  return line(what, longest, (text) => VISIBLE.test(text));
}

/** Like `typedLine`, but it may be empty. */
export function optionalLine(what: string, longest: number) {
  return line(what, longest, (text) => text === '' || VISIBLE.test(text));
}

function line(what: string, longest: number, isGiven: (text: string) => boolean) {
  return z
    .string()
    .overwrite((text) => text.normalize('NFC').replace(/\s+/g, ' ').trim())
    .max(longest, `${what} has at most ${longest} characters`)
    .refine(isGiven, `${what} is required`)
    .refine(
      (text) => !UNPRINTABLE.test(text) && !PILED_UP_MARKS.test(text),
      `${what} cannot hold unprintable characters`,
    );
}

/** Several lines that a person typed. It may be empty. */
export function typedText(what: string, longest: number) {
  return z
    .string()
    .overwrite((text) => text.normalize('NFC').replace(/\r\n?/g, '\n'))
    .max(longest, `${what} has at most ${longest} characters`)
    .refine(
      (text) => !UNPRINTABLE.test(text.replace(/[\n\t]/g, '')),
      `${what} cannot hold unprintable characters`,
    );
}
