import { spawnSync } from 'node:child_process';
import { BotProgram } from './program';

const question = { view: {}, actions: [{ type: 'stand' }, { type: 'swap', card: 3 }], ms: 5 };
const PATIENT = 60_000;

const node = (script: string) => `node -e "${script}"`;
const answering = (answer: string) =>
  node(`require('readline').createInterface(process.stdin).on('line', (line) => ${answer})`);

async function ask(command: string, patience = PATIENT) {
  const program = new BotProgram(command);
  try {
    return [await program.ask(question, patience), await program.ask(question, patience)];
  } finally {
    await program.end();
  }
}

it('keeps one process for all its questions', async () => {
  const inTurn = `console.log(JSON.stringify(JSON.parse(line).actions[(global.n = (global.n ?? -1) + 1)]))`;
  expect(await ask(answering(inTurn))).toEqual(question.actions);
});

it.each([
  ['dies', 'exit 3', 'ended with status 3 before it answered'],
  ['prints junk', 'echo thinking', 'wrote thinking, which is not JSON'],
  ['plays what it may not', 'echo null', 'wrote null, which is not among its actions'],
  ['never ends its line', node(`process.stdout.write('x'.repeat(2e5))`), 'a line with no end'],
])('says so if it %s', async (_, command, complaint) => {
  await expect(ask(command)).rejects.toThrow(complaint);
});

it('gives up on one that hangs, and ends all that its shell started', async () => {
  const marker = `hangs-${process.pid}`;
  const hanging = `${node('setInterval(() => 0, 1000)')} ${marker} && exit 1`;

  await expect(ask(hanging, 100)).rejects.toThrow('wrote no line for 0.1 s');

  expect(spawnSync('ps', ['-A', '-o', 'args'], { encoding: 'utf8' }).stdout).not.toContain(marker);
});
