import type { LobbyState } from '@turnstone/client';
import { useSession, useSnapshot } from '../../data';

/** The lobby as the server drew it, if that was for the present user. */
export function useFirstLists(): Partial<LobbyState> | undefined {
  const snapshot = useSnapshot();
  const { user } = useSession();
  if (!snapshot?.lobby || snapshot.me.user?.id !== user?.id) return undefined;
  const { listed, mine, now } = snapshot.lobby;
  return { status: 'live', listed, mine, skew: now - snapshot.takenAt };
}
