import { setTimeout } from 'node:timers/promises';
import { megabytesOf } from '../harness/proc';
import type { Part } from './figures';

const IDLE_MS = 30_000;

export const idling: Part = {
  name: 'idling',
  heading: 'Server',
  async *measure({ server }) {
    const memory = async (what: string) => {
      await server.loadPages();
      await setTimeout(IDLE_MS);
      return { what, value: megabytesOf(server.program.pid, 'now'), budget: 450, unit: 'MB' };
    };
    yield {
      subject: 'Default set-up',
      figures: [
        await memory('Idle memory'),
        { what: 'Second start', value: (await server.restart()) / 1000, budget: 10, unit: 's' },
        await memory('Idle memory after it'),
      ],
    };
  },
};
