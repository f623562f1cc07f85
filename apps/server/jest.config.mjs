import preset from '../../jest.preset.mjs';

export default {
  ...preset,
  testEnvironment: '<rootDir>/test/jest/environment.mjs',
  transform: { '\\.ts$': '<rootDir>/test/jest/transformer.mjs' },
  // By far the longest suite. Its tests often wait for disks and sockets, so on two cores a third
  // worker uses time that would be idle.
  maxWorkers: 3,
  // With a limit, Jest never runs specs in its own process, where `--watch` would keep old modules.
  workerIdleMemoryLimit: '1GB',
};
