import { parseArgs } from 'node:util';
import { serve } from './serve';

// The site as tests and benchmarks start it: from the environment alone, with no host's settings file.

const { values } = parseArgs({
  options: { lan: { type: 'boolean' }, 'api-only': { type: 'boolean' } },
});
await serve({ lan: values.lan, apiOnly: values['api-only'] });
