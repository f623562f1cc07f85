/** A browser that lacks one of these only shows its own scroll bar, highlight or tint. */
const cosmetic = [
  'properties.-webkit-tap-highlight-color',
  'properties.accent-color',
  'properties.scrollbar-color',
  'properties.scrollbar-gutter',
  'properties.scrollbar-width',
  'selectors.-moz-progress-bar',
  'selectors.-webkit-progress-bar',
  'selectors.-webkit-progress-value',
];

/** Checks style sheets against the `browserslist` of package.json. */
export default {
  plugins: ['stylelint-browser-compat'],
  rules: {
    'plugin/browser-compat': [true, { allow: { features: cosmetic } }],
  },
};
