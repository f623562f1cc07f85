import { PGlite } from '@electric-sql/pglite';
import { bindMigrationAwareSqlAdapterFactory as bind } from '@prisma/driver-adapter-utils';
import * as glue from '@prisma/schema-engine-wasm/schema_engine_bg';
import { readdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { PrismaPGlite } from 'pglite-prisma-adapter';

// Prints the SQL that the migrations lack to match the schema, and exits with 2 if there is any.

const { values } = parseArgs({
  options: { schema: { type: 'string', default: 'prisma/schema.prisma' } },
});
const schema = { path: values.schema, content: readFileSync(values.schema, 'utf8') };

const database = await PGlite.create();
for (const file of readdirSync('prisma/migrations').sort()) {
  await database.exec(readFileSync(`prisma/migrations/${file}`, 'utf8'));
}

// The native schema engine is a download from outside npm. This is the same engine, as WebAssembly.
const wasm = new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm'));
const { instance } = await WebAssembly.instantiate(readFileSync(wasm), {
  './schema_engine_bg.js': glue,
});
glue.__wbg_set_wasm(instance.exports);
(instance.exports.__wbindgen_start as () => void)();

const engine = await glue.SchemaEngine.new(
  { datamodels: [[schema.path, schema.content]] },
  () => undefined,
  bind(new PrismaPGlite(database)),
);
const { stdout, exitCode } = await engine.diff({
  from: { tag: 'schemaDatasource', files: [schema], configDir: '.' },
  to: { tag: 'schemaDatamodel', files: [schema] },
  script: true,
  exitCode: true,
  filters: { externalTables: [], externalEnums: [] },
});
await database.close();

if (exitCode !== 0) process.stdout.write(stdout ?? '');
process.exitCode = exitCode;
