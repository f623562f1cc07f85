import type { Event } from '@turnstone/underlings';
import type { Spot } from '../play/spots';
import { cuesFor, type Cue } from './cues';
import type { Untold } from './untold';

/** How long each kind of cue holds up the next event, in milliseconds. */
const BEATS: Record<Cue['kind'], number> = {
  element: 130,
  travel: 200,
  deal: 110,
  pulse: 260,
  crack: 700,
};
const FLIGHT = 460;
/** However much happened in a step, its telling is squeezed into this. */
const LONGEST_STEP = 4500;

/**
 * Tells events one after another, on a table that already shows their outcome. `stage` is an
 * empty layer over the table, for pieces in flight. `hold` is given each event, with an animation
 * that ends as it lands.
 */
export function animate(
  table: Element,
  stage: Element,
  events: readonly Event[],
  hold?: Untold['hold'],
): Animation[] {
  const scenes = events.map(cuesFor);
  const beats = scenes.map(([cue]) => (cue ? BEATS[cue.kind] : 0));
  const pace = Math.min(1, LONGEST_STEP / beats.reduce((sum, beat) => sum + beat, 1));
  let clock = 0;
  return events.flatMap((event, index) => {
    const start = clock;
    clock += (beats[index] ?? 0) * pace;
    const landing = stage.animate(null, start + FLIGHT);
    hold?.(event, landing);
    const cues = scenes[index] ?? [];
    return [
      landing,
      ...cues.flatMap((cue, order) => perform(table, stage, cue, start + order * 45)),
    ];
  });
}

function perform(table: Element, stage: Element, cue: Cue, delay: number): Animation[] {
  // The viewer's own pieces are drawn twice, and those in the dock come first.
  const find = (spot: Spot) => table.querySelector(`[data-spot="${spot}"]`);
  const timing = { delay, duration: FLIGHT, easing: 'ease-in-out' };

  if (cue.kind === 'element') {
    const gem = table.querySelector(`[data-spot="supply:${cue.color}"] svg`);
    // An egg that has hatched since has no spaces left, so its slot stands in for them.
    const [from, to] = [cue.from, cue.to].map(
      (spot) => find(spot) ?? find(spot.replace(/^space:(\d+).*/, 'slot:$1')),
    );
    return gem && from && to ? [fly(stage, gem, from, to, timing)] : [];
  }

  if (cue.kind === 'travel') {
    const [piece, from] = [find(cue.piece), find(cue.from)];
    const picture = piece?.querySelector('svg');
    if (!piece || !from || !picture) return [];
    const unseen = piece.animate({ opacity: [0, 0] }, delay + FLIGHT);
    return [unseen, fly(stage, picture, from, piece, { ...timing, fill: 'backwards' })];
  }

  const target = find(cue.at);
  if (!target) return [];
  if (cue.kind === 'pulse') return [target.animate({ scale: [1, 1.08, 1] }, timing)];
  if (cue.kind === 'crack') return crack(target, delay);
  const dealt = { opacity: [0, 1], scale: [0.7, 1] };
  return [target.animate(dealt, { ...timing, duration: 260, fill: 'backwards' })];
}

/** The shell, which is otherwise unseen, stands until its turn, rocks and bursts. */
function crack(card: Element, delay: number): Animation[] {
  const timing = { delay, duration: BEATS.crack, fill: 'backwards' } as const;
  const burst = {
    opacity: [1, 1, 1, 1, 1, 0],
    rotate: ['0deg', '-12deg', '12deg', '-8deg', '0deg', '0deg'],
    scale: [1, 1, 1, 1.05, 1.1, 1.6],
  };
  const emerge = { opacity: [0, 0, 1], scale: [0.4, 0.4, 1], offset: [0, 0.7, 1] };
  return [
    ...[...card.querySelectorAll('[data-shell]')].map((shell) => shell.animate(burst, timing)),
    ...[...card.querySelectorAll('[data-hatchling]')].map((born) => born.animate(emerge, timing)),
  ];
}

function fly(
  stage: Element,
  picture: Element,
  from: Element,
  to: Element,
  timing: KeyframeAnimationOptions,
): Animation {
  const origin = stage.getBoundingClientRect();
  const pose = (element: Element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return `${x + width / 2 - origin.x}px ${y + height / 2 - origin.y}px`;
  };
  const flight = { translate: [pose(from), pose(to)], scale: [1, 1.35, 1], opacity: [1, 1] };
  const ghost = stage.appendChild(document.createElement('span'));
  ghost.append(picture.cloneNode(true));
  const animation = ghost.animate(flight, timing);
  animation.onfinish = animation.oncancel = () => ghost.remove();
  return animation;
}
