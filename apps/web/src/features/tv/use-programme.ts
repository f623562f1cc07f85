import { useEffect, useEffectEvent, useState } from 'react';
import { advance, isAvailable, opening, type Material, type Scene } from './programme';

const PAGE_MS = 12_000;
const GAME_MS = 45_000;
/** How long a game stays once it has ended. */
const RESULT_MS = 8000;

/** The scene to show now. */
export function useProgramme(material: Material): Scene {
  const [{ scene, step }, setProgramme] = useState(() => opening(material));
  const moveOn = useEffectEvent(() => setProgramme((programme) => advance(programme, material)));
  const isThere = isAvailable(scene, material);
  const [whileThere, onceGone] = 'tableId' in scene ? [GAME_MS, RESULT_MS] : [PAGE_MS, 0];
  const ms = isThere ? whileThere : onceGone;
  useEffect(() => {
    const timer = setTimeout(() => moveOn(), ms);
    return () => clearTimeout(timer);
  }, [step, ms]);
  return scene;
}
