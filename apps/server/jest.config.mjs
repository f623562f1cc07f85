import preset from '../../jest.preset.mjs';

export default {
  ...preset,
  testEnvironment: '<rootDir>/test/jest/environment.mjs',
  transform: { '\\.ts$': '<rootDir>/test/jest/transformer.mjs' },
  maxWorkers: 2,
  // With a limit, Jest never runs specs in its own process, where `--watch` would keep old modules.
  workerIdleMemoryLimit: '1GB',
};
