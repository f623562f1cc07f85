import { tableSizeOf, wildDragonWith, type Phase, type View } from '@turnstone/underlings';
import { DeckArt, Sign } from '../art';
import { spots } from '../play/spots';
import { Piece } from './piece';
import styles from './progress.module.css';
import { useCounts, useScene } from './scene';
import { Summary } from './summary';

const PHASES: Phase[] = ['draw', 'move', 'place', 'hatch'];

/** The lasting wild effects that hold for everybody just now. */
export function effectsInForce(view: View) {
  return [
    ...(['famine', 'ban-mixing-black'] as const).filter((kind) => wildDragonWith(view, kind)),
    ...(view.delay > 0 ? (['delay-incubation'] as const) : []),
    ...(view.swarm ? (['swarm'] as const) : []),
  ];
}

export function Progress() {
  const { view, words } = useScene();
  const { t } = words;
  const { deckSize } = useCounts();
  const current = view.phase === 'final-hatching' ? 'hatch' : view.phase;
  const inForce = effectsInForce(view);
  const lasting = inForce.map((kind) => t(`lasting.${kind}`));

  return (
    <div role="group" aria-label={t('table.progress')} className={styles.progress}>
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
        {lasting.length > 0 && (
          <span key={lasting.join()} data-lasting>
            {lasting.join(' · ')}
          </span>
        )}
      </p>
      <Summary />
      <Piece
        spot={spots.deck}
        label={[t('table.deck', { count: view.deckSize }), ...lasting].join(', ')}
        sheet={{ of: 'deck' }}
        holds={view.peek.map(spots.dragon)}
        className={styles.deck}
      >
        <DeckArt />
        <b>{deckSize}</b>
        {inForce.length > 0 && (
          <span key={inForce.join()} className={styles.signs}>
            {inForce.map((kind) => (
              <Sign key={kind} of={kind} />
            ))}
          </span>
        )}
      </Piece>
    </div>
  );
}
