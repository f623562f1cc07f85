import preset from '../../jest.preset.mjs';

export default {
  ...preset,
  moduleNameMapper: {
    ...preset.moduleNameMapper,
    '^\\./listing-modules$': '<rootDir>/test/listing-modules.ts',
  },
};
