import preset from '../jest.preset.mjs';

export default { ...preset, roots: ['src', 'scripts', 'new-game'] };
