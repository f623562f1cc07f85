import { useCardNames } from '@turnstone/card-table';
import { at } from '@turnstone/engine';
import type { Wording } from '@turnstone/ui';
import { isCard, limits, rankDistance } from '@turnstone/up-and-down';
import type { Action, Event, View } from '@turnstone/up-and-down';
import { useFormatter, useTranslations } from 'next-intl';
import { legalActions } from '../choices';

/** How many turns ahead the players are told that a game with no plays will be called off. */
const turnsOfWarning = 20;

export function useWording(names: string[]): Wording<View, Action, Event> {
  const t = useTranslations('upAndDown');
  const anyText = useTranslations();
  const format = useFormatter();
  const { definite } = useCardNames();

  function event(event: Event): string {
    switch (event.type) {
      case 'dealt':
        return t('event.dealt', {
          name: at(names, event.starter),
          piles: format.list(event.piles.map(definite)),
        });
      case 'played':
        return t('event.played', {
          name: at(names, event.seat),
          card: definite(event.card),
          top: definite(event.covered),
        });
      case 'drew': {
        const name = at(names, event.seat);
        return event.card
          ? t('event.drewSeen', { name, card: definite(event.card) })
          : t('event.drew', { name });
      }
      case 'mixed': {
        const name = at(names, event.seat);
        return event.hand
          ? t('event.mixedSeen', { name, cards: format.list(event.hand.map(definite)) })
          : t('event.mixed', { name, count: limits.freshHand });
      }
      case 'passed':
        return t('event.passed', { name: at(names, event.seat) });
      case 'ended':
        return t(`ending.${event.ending}`, { turns: limits.idleTurns });
    }
  }

  function action(action: Action): string {
    if (action.type !== 'play') return t(`action.${action.type}`);
    const phrase = t('action.play', { card: definite(action.card), pile: action.pile });
    // In German it begins with the card's article.
    return phrase.charAt(0).toUpperCase() + phrase.slice(1);
  }

  function demand(view: View): string {
    if (view.turn !== view.seat) return t('prompt.waiting', { name: at(names, view.turn) });
    const types = new Set(legalActions(view).map(({ type }) => type));
    if (types.has('pass')) return t(view.passes > 0 ? 'prompt.lastPass' : 'prompt.pass');
    const options = [...types].map((type) => t(`prompt.option.${type}`));
    return t('prompt.choose', { options: format.list(options, { type: 'disjunction' }) });
  }

  function prompt(view: View): string {
    if (view.ending) return t('prompt.over');
    const turns = limits.idleTurns - view.idleTurns;
    if (turns > turnsOfWarning) return demand(view);
    return t('prompt.stalling', { prompt: demand(view), turns });
  }

  function refusal(code: string, params: Record<string, string | number>): string | undefined {
    if (!t.has(`refusal.${code}`)) return undefined;
    const { card, top } = params;
    return t(`refusal.${code}`, {
      ...params,
      ...(isCard(card) && { card: definite(card) }),
      ...(isCard(card) && isCard(top) && { top: definite(top), gap: rankDistance(card, top) }),
    });
  }

  function explanation(code: string, params: Record<string, string | number>): string | undefined {
    const key = `upAndDownReview.${code}`;
    if (!anyText.has(key)) return undefined;
    const { card } = params;
    return anyText(key, { ...params, ...(isCard(card) && { card: definite(card) }) });
  }

  return { event, action, prompt, refusal, explanation };
}
