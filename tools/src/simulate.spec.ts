import { spawnSync } from 'node:child_process';

function simulate(flags: string) {
  // An npm that runs these tests passes its own log level down, which would hide ours.
  const env = { ...process.env, npm_config_loglevel: undefined };
  return spawnSync(`npm run simulate -- ${flags}`, { shell: true, encoding: 'utf8', env });
}

it('prints only JSON on standard output, even through npm, and its progress elsewhere', () => {
  const { status, stdout, stderr } = simulate('--game underlings --players 4 --games 3 --json');
  expect(JSON.parse(stdout)).toMatchObject({
    games: 3,
    finished: 3,
    failures: 0,
    decisions: expect.any(Number),
    digest: expect.stringMatching(/^[0-9a-f]{64}$/),
  });
  expect(stderr).toContain('3/3 games');
  expect(status).toBe(0);
});

it('answers an unknown flag with its usage, and no stack trace', () => {
  const { status, stdout, stderr } = simulate('--gmae underlings');
  expect(stderr).toMatch(/Unknown option '--gmae'.*npm run simulate/s);
  expect(stderr).not.toContain('    at ');
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
});
