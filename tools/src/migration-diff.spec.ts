import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

function diff(...flags: string[]) {
  const args = ['tools/scripts/tool.mjs', 'migration-diff', ...flags];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  return { status, stdout };
}

it('finds that the migrations match the schema', () => {
  expect(diff()).toEqual({ status: 0, stdout: '' });
});

it('prints the migration that a changed schema needs, and exits with 2', () => {
  const folder = mkdtempSync(join(tmpdir(), 'turnstone-schema-'));
  const schema = join(folder, 'schema.prisma');
  const original = readFileSync('prisma/schema.prisma', 'utf8');
  writeFileSync(schema, original.replace('model Player {', '$&\n  motto String?'));

  const { status, stdout } = diff('--schema', schema);

  rmSync(folder, { recursive: true });
  expect(stdout).toMatch(/ALTER TABLE "Player" ADD COLUMN +"motto" TEXT;/);
  expect(status).toBe(2);
});
