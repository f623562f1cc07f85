import preset from '../../jest.preset.mjs';

export default {
  ...preset,
  // By far the longest suite. Its tests often wait for disks and sockets, so on two cores a third
  // worker uses time that would be idle.
  maxWorkers: 3,
  // Jest never frees a file's ES modules, and each file here loads a whole server.
  workerIdleMemoryLimit: '500MB',
};
