// The walls inside the server. Those between projects are in eslint.config.mjs.

const SERVER = '^apps/server/src';

/** Top down. */
const layers = ['features', 'tables', 'accounts', 'platform'];

/** A folder that others may enter only through an index. */
const FOLDER = `${SERVER}/((?:features|platform)/[^/]+|tables|accounts)`;

const noUpwardImports = layers.map((layer, depth) => ({
  name: `${layer}-imports-downward`,
  from: { path: `${SERVER}/${layer}/` },
  to: { path: `${SERVER}/`, pathNot: `${SERVER}/(${layers.slice(depth).join('|')})/` },
}));

export default {
  forbidden: [
    ...noUpwardImports,
    {
      name: 'enter-through-the-index',
      from: { path: `${FOLDER}/` },
      to: { path: `${FOLDER}/`, pathNot: [`${SERVER}/$1/`, '/index\\.ts$'] },
    },
    {
      name: 'start-through-the-index',
      from: { path: `${SERVER}/[^/]+$` },
      to: { path: `${FOLDER}/`, pathNot: '/index\\.ts$' },
    },
    {
      name: 'no-cycles-between-folders',
      scope: 'folder',
      from: { path: `${FOLDER}$` },
      to: { path: `${FOLDER}$`, circular: true },
    },
    { name: 'no-cycles-between-files', from: {}, to: { circular: true } },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    includeOnly: SERVER,
    exclude: ['\\.spec\\.ts$', '/generated/'],
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
};
