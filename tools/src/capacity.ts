import { readFileSync, writeFileSync } from 'node:fs';
import { readOptions, USAGE } from './capacity/options';
import { describeCapacity, describeSoak } from './capacity/report';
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
  const sections = {
    capacity: describeCapacity(capacity, options),
    ...(capacity.soak && { soak: describeSoak(capacity.soak) }),
  };
  console.log(options.json ? JSON.stringify(capacity) : Object.values(sections).join('\n\n'));
  if (!options.write) return;
  for (const [marker, text] of Object.entries(sections))
    writeFileSync(PAGE, withSection(readFileSync(PAGE, 'utf8'), marker, text));
});
