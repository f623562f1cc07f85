import { LEVELS } from '@turnstone/bots';
import type { Game, Outcome, Seat, Step } from '@turnstone/engine';
import { Button } from '@turnstone/ui';
import { Fault, Guarded } from './fault';
import { phrase } from './notation';
import { attempt, botMove } from './replay';
import type { Move, Setup } from './script';
import styles from './workbench.module.css';

interface Props {
  game: Game;
  setup: Setup;
  step: Step;
  /** `choose` may throw, if a bot's rules do. */
  onPlay: (choose: () => Move) => void;
  onFinish: () => void;
}

/** What each seat that is to act can do, or how the game ended. */
export function Decisions(props: Props) {
  const { game, step, onFinish } = props;
  return (
    <section className={styles.panel} aria-label="Actions">
      <Guarded>
        {() => {
          const outcome = game.outcome(step.state);
          if (outcome) return <Ending outcome={outcome} />;
          return (
            <>
              {game.toAct(step.state).map((seat, index) => (
                // Keyed by place, so that the focus stays on a bot's button as the turn goes round.
                <Decision key={index} {...props} seat={seat} />
              ))}
              <Button onClick={onFinish}>Let bots finish the game</Button>
            </>
          );
        }}
      </Guarded>
    </section>
  );
}

function Decision({ game, setup, step: { state }, seat, onPlay }: Props & { seat: Seat }) {
  const actions = attempt(() => game.actions(state, seat));
  if (actions instanceof Error) return <Fault error={actions} />;
  const appeals = attempt(() => {
    const rate = game.appeal(state, seat);
    return actions.map((action) => Number(rate(action).toFixed(2)));
  });

  return (
    <>
      <h2>Seat {seat} is to act</h2>
      <div className={styles.row} role="group" aria-label="Let a bot move">
        Let a bot move:
        {LEVELS.map((level) => (
          <Button
            key={level}
            onClick={() => onPlay(() => botMove(game, setup, state, seat, level))}
          >
            {level}
          </Button>
        ))}
      </div>
      {appeals instanceof Error && <Fault error={appeals} />}
      <div className={styles.actions}>
        {actions.map((action, index) => (
          <Button key={index} onClick={() => onPlay(() => ({ seat, action }))}>
            <code>{phrase(action)}</code>
            {!(appeals instanceof Error) && <small>appeal {appeals[index]}</small>}
          </Button>
        ))}
      </div>
    </>
  );
}

function Ending({ outcome }: { outcome: Outcome }) {
  if (outcome.kind === 'everybody-lost') return <h2>Everybody lost</h2>;
  return (
    <>
      <h2>The game is over</h2>
      {outcome.standings.map(({ rank, score }, seat) => (
        <p key={seat}>
          Seat {seat}: rank {rank}, score {score}
        </p>
      ))}
    </>
  );
}
