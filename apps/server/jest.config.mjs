import preset from '../../jest.preset.mjs';

export default {
  ...preset,
  // By far the longest suite, so it is still running when the other projects are done.
  maxWorkers: 2,
  // Jest never frees a file's ES modules, and each file here loads a whole server.
  workerIdleMemoryLimit: '500MB',
};
