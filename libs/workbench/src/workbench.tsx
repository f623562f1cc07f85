import { at, range, type Game, type Viewer } from '@turnstone/engine';
import { useEffect, useMemo, useState } from 'react';
import { Decisions } from './decisions';
import { Fault, Guarded } from './fault';
import { outline } from './notation';
import { attempt, playOut, replay } from './replay';
import { newScript, setupFor, withMoves, type Move, type Script } from './script';
import { SetupForm } from './setup-form';
import { Timeline } from './timeline';
import { ViewerPanel } from './viewer-panel';
import styles from './workbench.module.css';

const STORED = 'workbench';

/** Plays any of `games` in the browser, from its rules alone. It can't be rendered on a server. */
export function Workbench({ games }: { games: readonly Game[] }) {
  // An edit to the rules restarts the server, which reloads the page.
  const [kept, keep] = useState(() => restored() ?? newScript(setupFor(at(games, 0))));
  useEffect(() => sessionStorage.setItem(STORED, JSON.stringify(kept)), [kept]);
  const [botError, setBotError] = useState<Error>();

  const game = games.find(({ id }) => id === kept.setup.game) ?? at(games, 0);
  const { script, steps, error } = useMemo(() => {
    const setup = setupFor(game, kept.setup);
    const wanted = game.id === kept.setup.game ? { ...kept, setup } : newScript(setup);
    const { steps, error } = replay(game, wanted);
    const shown = Math.max(0, Math.min(wanted.shown, steps.length - 1));
    return { script: { ...wanted, shown }, steps, error };
  }, [game, kept]);
  const { setup, shown } = script;
  const step = steps[shown];

  function change(next: Script, error?: Error) {
    keep(next);
    setBotError(error);
  }
  function play(choose: () => Move) {
    const move = attempt(choose);
    if (move instanceof Error) setBotError(move);
    else change(withMoves(script, [move]));
  }
  function finish() {
    const { moves, error } = playOut(game, script);
    change(withMoves(script, moves), error);
  }

  const viewers: Viewer[] = [...range(setup.players), 'spectator'];
  return (
    <main className={styles.workbench} lang="en">
      <title>Workbench · Turnstone</title>
      <div className={styles.controls}>
        <h1>Workbench</h1>
        <SetupForm {...{ games, game, setup }} onChange={(next) => change(newScript(next))} />
        <Timeline
          script={script}
          reached={steps.length - 1}
          onShow={(count) => change({ ...script, shown: count })}
        />
      </div>
      <div className={styles.position}>
        {error && <Fault error={error} />}
        {!error && botError && <Fault error={botError} />}
        {step && (
          <>
            <Decisions {...{ game, setup, step }} onPlay={play} onFinish={finish} />
            <div className={styles.panels}>
              {viewers.map((viewer) => (
                <ViewerPanel key={viewer} {...{ game, viewer, step }} />
              ))}
              <section className={styles.panel} aria-label="State">
                <h2>State</h2>
                {step.revealed && <p>This step called reveal(), so it can’t be undone.</p>}
                <Guarded>{() => <pre>{outline(step.state)}</pre>}</Guarded>
              </section>
            </div>
          </>
        )}
      </div>
    </main>
  );
}

function restored(): Script | null {
  return JSON.parse(sessionStorage.getItem(STORED) ?? 'null') as Script | null;
}
