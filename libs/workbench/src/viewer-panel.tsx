import { eventsFor, type Game, type Step, type Viewer } from '@turnstone/engine';
import { Emblem } from '@turnstone/ui';
import { Guarded } from './fault';
import { outline, phrase } from './notation';
import styles from './workbench.module.css';

/** What one viewer heard of a step, and sees after it. */
export function ViewerPanel({ game, viewer, step }: { game: Game; viewer: Viewer; step: Step }) {
  const title = viewer === 'spectator' ? 'Spectator' : `Seat ${viewer}`;
  const events = eventsFor(step.announcements, viewer);
  return (
    <section className={styles.panel} aria-label={title}>
      <h2>
        {viewer !== 'spectator' && <Emblem seat={viewer} size={20} />} {title}
      </h2>
      <h3>Heard</h3>
      <Guarded>{() => <pre>{events.map(phrase).join('\n') || 'nothing'}</pre>}</Guarded>
      <h3>Sees</h3>
      <Guarded>{() => <pre>{outline(game.view(step.state, viewer))}</pre>}</Guarded>
    </section>
  );
}
