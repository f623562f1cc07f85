// The walls inside the two apps. Those between projects are in eslint.config.mjs.

/** Each app's layers, top down. One that ends in a slash holds many folders. */
const apps = {
  server: ['features/', 'tables', 'accounts', 'platform/'],
  web: ['app', 'shell', 'features/', 'games', 'components', 'data', 'messages'],
};

function wallsOf([app, layers]) {
  const source = `^apps/${app}/src`;
  const folders = (some) => `${source}/(${some.join('|').replaceAll('/', '/[^/]+')})`;
  const folder = folders(layers);
  const entry = {
    path: `${folder}/`,
    pathNot: ['/index\\.ts$', '\\.(css|json)$'],
    // What is loaded on demand must stay out of its folder's index.
    dependencyTypesNot: ['dynamic-import'],
  };
  return [
    ...layers.map((layer, depth) => ({
      name: 'import-downward',
      from: { path: `${folders([layer])}/` },
      to: { path: source, pathNot: `${folders(layers.slice(depth))}/` },
    })),
    {
      name: 'import-through-the-index',
      from: { path: `${folder}/` },
      to: { ...entry, pathNot: [...entry.pathNot, `${source}/$1/`] },
    },
    { name: 'import-through-the-index', from: { path: `${source}/[^/]+$` }, to: entry },
    {
      name: 'no-cycles-between-folders',
      scope: 'folder',
      from: { path: `${folder}$` },
      to: { path: `${folder}$`, circular: true },
    },
  ];
}

export default {
  forbidden: [
    ...Object.entries(apps).flatMap(wallsOf),
    { name: 'no-cycles-between-files', from: {}, to: { circular: true } },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    includeOnly: '^apps/(server|web)/src',
    exclude: ['\\.spec\\.tsx?$', '/generated/'],
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
};
