import { spawnSync } from 'node:child_process';

it('does not run a tool without its flags, when PowerShell has dropped the --', () => {
  const command = 'npm run --silent simulate --game underlings --games=1';
  const ran = spawnSync(command, { shell: true, encoding: 'utf8' });

  expect(ran).toMatchObject({ status: 2, stdout: '' });
  expect(ran.stderr).toContain('npm kept --game, --games for itself');
});
