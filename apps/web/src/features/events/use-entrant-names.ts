import type { ClubEvent } from '@turnstone/contracts';
import { useFormatter, useTranslations } from 'next-intl';
import { useMemo } from 'react';
import { bidiIsolate } from '../table-summary';

/** Names some of an event's players, such as "Ann and Cy". Null is a bot. */
export type NamesOf = (...playerIds: (string | null)[]) => string;

/** Guests may share a name, so such names are numbered. */
export function useEntrantNames({ entrants }: Pick<ClubEvent, 'entrants'>): NamesOf {
  const t = useTranslations();
  const format = useFormatter();
  return useMemo(() => {
    const namesakes = new Map<string, string[]>();
    for (const { playerId, player } of entrants) {
      const name = player ? bidiIsolate(player.name) : t('seat.anonymous');
      namesakes.set(name, [...(namesakes.get(name) ?? []), playerId]);
    }
    const names = new Map<string | null, string>(
      [...namesakes].flatMap(([name, ids]) =>
        // By id, since the entrants' order changes with the seeding.
        ids
          .sort()
          .map((id, index) => [id, ids.length > 1 ? `${name} ${index + 1}` : name] as const),
      ),
    );
    names.set(null, t('events.bot'));
    return (...ids) => format.list(ids.map((id) => names.get(id) ?? t('seat.anonymous')));
  }, [entrants, t, format]);
}
