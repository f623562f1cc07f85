import type { Game, OptionValue } from '@turnstone/engine';
import { demand, demandNo } from '../demands';
import { impurity, show } from '../json';

/** Options are typed in flags and requests, where letter case is lost and 50 is the same as "50". */
export function optionsAreDeclaredWell({ options = [] }: Game): void {
  demand(areDistinct(options.map(({ id }) => id)), 'two options have the same id');
  for (const { id, values, default: usual } of options) {
    demand(/^[\w-]+$/.test(id), `the id ${show(id)} is not one word`);
    demandNo(impurity(values), `the values of ${id}`);
    demand(values.length > 1, `${id} leaves no choice`);
    demand(areDistinct(values), `two values of ${id} are spelt alike`);
    demand(values.includes(usual), `the default of ${id} is not among its values`);
  }
}

function areDistinct(words: readonly OptionValue[]): boolean {
  return new Set(words.map((word) => String(word).trim().toLowerCase())).size === words.length;
}
