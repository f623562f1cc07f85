import type { Marking } from './trunk';

/** Each grows from the origin, on a head that faces left. */
export const horns = {
  none: '',
  ear: 'M-6 0Q-5-10 2-16Q8-8 7 3Z',
  swept: 'M-4 1C-2-9 7-15 19-16C11-11 7-6 5 2Q0 5-4 1Z',
  bull: 'M-3 2C8-3 7-11 2-19C14-13 16-2 5 4Q-1 6-3 2Z',
  ram: 'M-4 1C-3-14 19-16 20-1C20 7 12 10 8 5C14 5 15-5 9-5Q5-5 4 3Z',
  antler:
    'M-2 1Q-1-4 1-6Q-3-10-1-16Q1-11 4-9L8-11Q7-16 11-19Q10-15 12-13Q17-13 21-16Q19-9 11-8Q4-5 3 2Z',
  fin: 'M-5 0Q-3-13 9-17Q6-11 9-10Q13-12 18-10Q12-8 13-5Q16-4 18-2Q10-2 6 2Q-1 3-5 0Z',
  crystal: 'M-4 1-3-11 3-18 6-9 5-5 10-10 16-10 14-4 5 3Z',
  bolt: 'M-3 1 1-10 6-7 15-19 10 0 5-3 4 3Z',
  flame: 'M-4 1C-6-8 3-10 3-18Q10-14 8-7Q13-8 15-13C18-3 11 2 5 3Z',
};

/** Each points up from the end of the tail. */
export const tails = {
  spade: 'M0 1-7 2Q-5-7 0-13Q5-7 7 2Z',
  flame: 'M0 3C-9 1-8-6-5-10L-3-6Q-3-12 2-16C2-10 12-2 0 3Z',
  leaf: 'M0 3C-10-2-6-11 1-15C6-9 9-1 0 3Z',
  fin: 'M0 3Q-9-1-9-11Q-3-10 0-6Q3-10 9-11Q9-1 0 3Z',
  bolt: 'M-2 2-6-7-1-6 0-17 7-2 2-3 2 2Z',
  crystal: 'M0 3-6-5 0-15 6-5Z',
  star: 'M0-13 2.5-7.5 8-7 4-3 5 3 0 0-5 3-4-3-8-7-2.5-7.5Z',
  cloud: 'M-2 1A4 4 0 1 1-5-6A5 5 0 1 1 5-6A4 4 0 1 1 2 1Z',
  moon: 'M-1-15A8.5 8.5 0 1 0 8-3A7.5 7.5 0 0 1-1-15Z',
};

/** What runs in a line of dragons, from whelp to wyrm. */
export type Breed = readonly [horn: keyof typeof horns, tail: keyof typeof tails, marking: Marking];

const breeds: Record<string, Breed> = {
  abyssal: ['fin', 'fin', 'spots'],
  aeon: ['ram', 'moon', 'diamonds'],
  arbor: ['antler', 'leaf', 'scales'],
  blood: ['bull', 'spade', 'stripes'],
  brimstone: ['ram', 'flame', 'stripes'],
  chromatic: ['swept', 'spade', 'diamonds'],
  electric: ['bolt', 'bolt', 'stripes'],
  ethereal: ['flame', 'cloud', 'spots'],
  flamewreathed: ['flame', 'flame', 'scales'],
  harvest: ['ram', 'leaf', 'spots'],
  iceshard: ['crystal', 'crystal', 'diamonds'],
  nature: ['antler', 'leaf', 'spots'],
  nebula: ['antler', 'star', 'spots'],
  opalescent: ['crystal', 'crystal', 'scales'],
  sky: ['swept', 'cloud', 'scales'],
  steam: ['bull', 'cloud', 'scales'],
  storm: ['swept', 'bolt', 'stripes'],
  sunstone: ['crystal', 'star', 'diamonds'],
  twilight: ['swept', 'moon', 'spots'],
  undine: ['fin', 'fin', 'scales'],
  void: ['bull', 'star', 'diamonds'],
  water: ['fin', 'fin', 'stripes'],
};

/** A dragon's id starts with its line, as in `arbor-whelp`. */
export function breedOf(id: string): Breed {
  return breeds[id.split('-')[0] ?? ''] ?? ['swept', 'spade', 'scales'];
}
