import { readFileSync, writeFileSync } from 'node:fs';
import { readOptions, USAGE } from './capacity/options';
import { describeCapacity } from './capacity/report';
import { measureCapacity } from './capacity/run';
import { runCommand } from './flags';
import { unlessMissing } from './harness/missing';
import { PAGE, withSection } from './markdown';

await runCommand(USAGE, async () => {
  const options = readOptions();
  if (options.help) {
    console.log(USAGE);
    return;
  }

  const capacity = await unlessMissing(() => measureCapacity(options));
  if (!capacity) return;
  const text = describeCapacity(capacity, options);
  console.log(options.json ? JSON.stringify(capacity) : text);
  if (options.write) writeFileSync(PAGE, withSection(readFileSync(PAGE, 'utf8'), 'capacity', text));
});
