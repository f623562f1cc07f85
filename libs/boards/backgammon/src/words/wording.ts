import {
  notationOf,
  opponentOf,
  type Action,
  type Event,
  type Result,
  type View,
} from '@turnstone/backgammon';
import { at, type Seat } from '@turnstone/engine';
import type { Wording } from '@turnstone/ui';
import { useTranslations } from 'next-intl';

/** Words how a game was won, such as "Gammon, cube at 2". */
export function useHowWon(): (result: Result) => string {
  const t = useTranslations('backgammon.result');
  return ({ by, win, cube }) => t('how', { by, win, cube });
}

export function useWording(
  names: string[],
  _viewer: unknown,
  options: Record<string, unknown>,
): Wording<View, Action, Event> {
  const t = useTranslations('backgammon');
  const nameOf = (seat: Seat) => at(names, seat);
  const both = { first: nameOf(0), second: nameOf(1) };

  function event(event: Event): string {
    const key = `event.${event.type}`;
    switch (event.type) {
      case 'game-started': {
        const [one, other] = event.score;
        const crawford = String(event.crawford && options.cube === true);
        return t(key, { ...both, one, other, game: event.game, crawford });
      }
      case 'opened': {
        const [one, other] = event.dice;
        if (event.seat === null) return t('event.tied', { die: one });
        return t(key, { ...both, one, other, name: nameOf(event.seat) });
      }
      case 'rolled':
        return t(event.blocked ? 'event.blocked' : key, {
          name: nameOf(event.seat),
          dice: event.dice.join('-'),
        });
      case 'played':
        return t(key, { name: nameOf(event.seat), play: notationOf(event.steps) });
      case 'doubled':
      case 'took':
      case 'dropped':
        return t(key, { name: nameOf(event.seat), value: event.value });
      case 'conceded':
      case 'accepted':
      case 'declined':
        return t(key, { name: nameOf(event.seat), win: event.win });
      case 'game-won':
        return t(key, { name: nameOf(event.winner), win: event.win, points: event.points });
    }
  }

  function prompt({ phase, toAct: [actor], seat, dice, cube, offer }: View): string {
    if (actor === undefined) return '';
    return t(`prompt.${actor === seat ? 'yours' : 'theirs'}.${phase}`, {
      name: nameOf(actor),
      rival: nameOf(opponentOf(actor)),
      dice: dice?.join('-') ?? '',
      value: 2 * cube.value,
      win: offer?.type === 'concession' ? offer.win : 1,
    });
  }

  const action = (action: Action) =>
    t(`action.${action.type}`, {
      play: action.type === 'play' ? notationOf(action.steps) : '',
      win: action.type === 'concede' ? action.win : 1,
    });

  const refusal: Wording<View, Action, Event>['refusal'] = (code, params) =>
    t.has(`refusal.${code}`) ? t(`refusal.${code}`, params) : undefined;

  return { event, prompt, action, refusal };
}
