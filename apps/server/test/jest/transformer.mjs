/** All that the sandbox runs of a spec is a call to the environment, which imports the real file. */
export default {
  process: (_source, path) => ({
    code: `await importOutsideSandbox(${JSON.stringify(path)}, import.meta.jest);`,
  }),
};
