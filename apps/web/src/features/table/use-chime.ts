import { useEffect, useEffectEvent } from 'react';
import { usePreferences } from '../../data';

let audio: AudioContext | undefined;

/** Safari lets a context start only during a tap, and stops it again when the phone is locked. */
function wakeAudio(): AudioContext {
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
  return audio;
}

/** Two soft notes, a fifth apart. */
function chime(): void {
  // Browsers allow no sound until the reader has touched the page.
  if ((navigator as Partial<Navigator>).userActivation?.hasBeenActive === false) return;
  const context = wakeAudio();
  [587, 880].forEach((frequency, note) => {
    const start = context.currentTime + note * 0.11;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.45);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.45);
  });
}

/** Sounds when the turn comes to the viewer, unless they have muted it. */
export function useChime(yourTurn: boolean): void {
  const { sound } = usePreferences();
  const call = useEffectEvent(() => {
    if (sound) chime();
  });
  useEffect(() => {
    if (!sound) return;
    const listening = new AbortController();
    for (const gesture of ['pointerup', 'click', 'keydown']) {
      document.addEventListener(gesture, wakeAudio, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [sound]);
  useEffect(() => {
    if (yourTurn) call();
  }, [yourTurn]);
}
