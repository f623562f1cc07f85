import { limits } from '@turnstone/contracts';

/**
 * Which limit a JSON text exceeds, if any. It is asked before the text is parsed, since a value that
 * takes three bytes in a file takes twenty times as many in memory.
 */
export function excessIn(text: string): string | undefined {
  const { recordDepth, recordSteps, recordValues } = limits;
  /** For each list or object around this one, how many entries it has so far. */
  const outer: number[] = [];
  let [entries, values] = [1, 1];
  for (let index = 0; index < text.length; index++) {
    switch (text[index]) {
      case '"':
        while (++index < text.length && text[index] !== '"') if (text[index] === '\\') index++;
        continue;
      case '{':
      case '[':
        if (outer.push(entries) > recordDepth) return `over ${recordDepth} levels of nesting`;
        entries = 1;
        break;
      case ',':
        if (++entries > recordSteps) return `over ${recordSteps} entries in one list`;
        break;
      case '}':
      case ']':
        entries = outer.pop() ?? 1;
        continue;
      default:
        continue;
    }
    if (++values > recordValues) return `over ${recordValues} values`;
  }
  return undefined;
}
