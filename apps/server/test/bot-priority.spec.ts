import { execFileSync } from 'node:child_process';

/** The nice level of a thread that has loaded the built worker, in a server that has `level`. */
function levelOfWorker(level) {
  const script = `
    os.setPriority(Math.max(${level}, os.getPriority()));
    import('./dist/server/bot-worker.js').then(() => console.log(String(os.getPriority())));`;
  return Number(execFileSync(process.execPath, ['--eval', script], { encoding: 'utf8' }));
}

(process.platform === 'linux' ? describe : describe.skip)('a bot’s thread', () => {
  it('gives way to the server', () => {
    expect(levelOfWorker(0)).toBeGreaterThanOrEqual(10);
  });

  // Only root may raise a priority.
  it.each([15, 19])('never asks to outrank a server at nice level %i', (level) => {
    expect(levelOfWorker(level)).toBe(19);
  });
});
