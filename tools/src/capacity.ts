import { readFileSync, writeFileSync } from 'node:fs';
import { measureNodes } from './capacity/nodes';
import { NODES_PAGE, readOptions, USAGE, type Options } from './capacity/options';
import { describeCapacity, describeNodes, describeSoak } from './capacity/report';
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

  const study = await unlessMissing(() => (options.nodes ? studyNodes() : studyOneNode(options)));
  if (!study) return;
  const { found, page, sections } = study;
  console.log(options.json ? JSON.stringify(found) : Object.values(sections).join('\n\n'));
  if (!options.write) return;
  for (const [marker, text] of Object.entries(sections))
    writeFileSync(page, withSection(readFileSync(page, 'utf8'), marker, text));
});

interface Study {
  found: object;
  page: string;
  /** Markdown, by its marker in the page. */
  sections: Record<string, string>;
}

async function studyOneNode(options: Options): Promise<Study> {
  const found = await measureCapacity(options);
  const sections = {
    capacity: describeCapacity(found, options),
    ...(found.soak && { soak: describeSoak(found.soak) }),
  };
  return { found, page: PAGE, sections };
}

async function studyNodes(): Promise<Study> {
  const found = await measureNodes();
  return { found, page: NODES_PAGE, sections: { nodes: describeNodes(found) } };
}
