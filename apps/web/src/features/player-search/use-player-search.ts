import { useEffect, useState } from 'react';
import { api, useFetch, useSession } from '../../data';

const PAUSE_MS = 150;

/** The players who fit what is typed. It asks once typing pauses, and keeps its last answer meanwhile. */
export function usePlayerSearch(typed: string) {
  const { user } = useSession();
  const [name, setName] = useState('');
  useEffect(() => {
    const pause = setTimeout(() => setName(typed.trim()), PAUSE_MS);
    return () => clearTimeout(pause);
  }, [typed]);
  return useFetch(
    name ? ['search', name, user?.id] : null,
    () => api('GET /api/players', { params: { name } }),
    { keepPreviousData: true },
  );
}
