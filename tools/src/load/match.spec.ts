import { setImmediate } from 'node:timers/promises';
import { Match } from './match';

function client(toAct: boolean) {
  let [step, listener] = [0, () => {}];
  return {
    step: () => step,
    isToAct: () => toAct && step === 0,
    move: () => undefined,
    onChange: (given: () => void) => void (listener = given),
    close: () => {},
    see(next: number) {
      step = next;
      listener();
    },
  };
}

it('counts a move as made only when the last spectator has seen it', async () => {
  const [players, spectator] = [[client(true), client(false)], client(false)];
  const match = await Match.open(async () => ({ players, watch: async () => spectator }));
  await match.admit(1);
  let made = false;
  const move = match.move().then(() => (made = true));

  for (const player of players) player.see(1);
  spectator.see(0);
  await setImmediate();
  expect(made).toBe(false);

  spectator.see(1);
  await move;
  expect(match.isOver).toBe(true);
});
