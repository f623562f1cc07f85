import { tableSizeOf, wildDragonWith, type Phase, type View } from '@turnstone/underlings';
import { DeckArt } from '../art';
import { spots } from '../play/spots';
import { Area } from './area';
import { Piece } from './piece';
import styles from './progress.module.css';
import { useScene } from './scene';

const PHASES: Phase[] = ['draw', 'move', 'place', 'hatch'];

/** The lasting wild effects that hold for everybody just now. */
export function effectsInForce(view: View): string[] {
  return [
    ...(['famine', 'ban-mixing-black'] as const).filter((kind) => wildDragonWith(view, kind)),
    ...(view.delay > 0 ? ['delay-incubation'] : []),
    ...(view.swarm ? ['swarm'] : []),
  ];
}

export function Progress() {
  const { view, words } = useScene();
  const { t } = words;
  const current = view.phase === 'final-hatching' ? 'hatch' : view.phase;
  const lasting = effectsInForce(view).map((kind) => t(`lasting.${kind}`));

  return (
    <Area label={t('table.progress')} className={styles.progress}>
      <p className={styles.round}>
        {t('table.round', { round: view.round, rounds: tableSizeOf(view).rounds })}
      </p>
      <ol className={styles.phases}>
        {PHASES.map((phase) => (
          <li key={phase} aria-current={phase === current ? 'step' : undefined}>
            {t(`phase.${phase}`)}
          </li>
        ))}
      </ol>
      <p className={styles.lasting}>
        {lasting.length > 0 && <span key={lasting.join()}>{lasting.join(' · ')}</span>}
      </p>
      <Piece
        spot={spots.deck}
        label={t('table.deck', { count: view.deckSize })}
        sheet={{ of: 'deck' }}
        holds={view.peek.map(spots.dragon)}
        className={styles.deck}
      >
        <DeckArt />
        <b>{view.deckSize}</b>
      </Piece>
    </Area>
  );
}
