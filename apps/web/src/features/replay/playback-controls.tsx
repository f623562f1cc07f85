import { Button } from '@turnstone/ui';
import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import styles from './replay.module.css';

const AUTOPLAY_MS = 900;

interface Props {
  seq: number;
  last: number;
  caption: string;
  onSeek: (seq: number) => void;
}

/** Steps, scrubs and plays. The arrow keys also step, unless the focused element uses them. */
export function PlaybackControls({ seq, last, caption, onSeek }: Props) {
  const t = useTranslations('replay');
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const playing = wantsToPlay && seq < last;

  const seek = (to: number) => {
    setWantsToPlay(false);
    onSeek(Math.max(1, Math.min(last, to)));
  };
  const toggle = () => {
    if (seq === last) onSeek(1);
    setWantsToPlay(!playing);
  };

  const advance = useEffectEvent(() => {
    onSeek(seq + 1);
    if (seq + 1 === last) setWantsToPlay(false);
  });
  useEffect(() => {
    const timer = playing ? setTimeout(advance, AUTOPLAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [playing, seq]);

  // A radio button keeps the arrow keys only if it was focused by keyboard.
  const byPointer = useRef(false);
  const press = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, defaultPrevented, altKey, metaKey } = event;
    if (key === 'Tab') byPointer.current = false;
    const stride = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const arrowKeyUsers = `[role=dialog], input${byPointer.current ? ':not([type=radio])' : ''}`;
    const isTaken = target instanceof Element && target.closest(arrowKeyUsers);
    if (!stride || isTaken || defaultPrevented || altKey || metaKey) return;
    event.preventDefault();
    seek(seq + stride);
  });
  useEffect(() => {
    const listeners = new AbortController();
    addEventListener('keydown', (event) => press(event), listeners);
    addEventListener('pointerdown', () => (byPointer.current = true), listeners);
    return () => listeners.abort();
  }, []);

  return (
    <div className={styles.playback}>
      <p data-prompt aria-live={playing ? 'off' : 'polite'}>
        {caption}
      </p>
      <Button
        tone="quiet"
        aria-label={t('back')}
        aria-disabled={seq === 1}
        onClick={() => seek(seq - 1)}
      >
        <ChevronLeft aria-hidden />
      </Button>
      <Button tone="primary" aria-label={t(playing ? 'pause' : 'play')} onClick={toggle}>
        {playing ? <Pause size={20} aria-hidden /> : <Play size={20} aria-hidden />}
      </Button>
      <Button
        tone="quiet"
        aria-label={t('forward')}
        aria-disabled={seq === last}
        onClick={() => seek(seq + 1)}
      >
        <ChevronRight aria-hidden />
      </Button>
      <input
        type="range"
        aria-label={t('step')}
        min={1}
        max={last}
        value={seq}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
      <small aria-hidden>
        {seq}/{last}
      </small>
    </div>
  );
}
