import type { OperatorOrder, Problem } from '@turnstone/contracts';
import { Clock } from '../../platform/clock';
import { Database } from '../../platform/database';
import { findPass, OPERATOR_HEADER, runCommand } from '../../platform/operator';
import { readSettings, type Settings } from '../../platform/settings';
import { carryOut } from './operator-orders';

/** Nothing if no site that runs on the embedded database answers. */
async function askRunningSite({ DATABASE_URL, DATA_DIR }: Settings, order: OperatorOrder) {
  const pass = DATABASE_URL ? undefined : findPass(DATA_DIR);
  if (!pass) return undefined;
  const reply = await fetch(`${pass.url}/api/operator`, {
    method: 'POST',
    headers: { [OPERATOR_HEADER]: pass.secret },
    body: JSON.stringify(order),
  }).catch(() => undefined);
  const answer = (await reply?.json().catch(() => undefined)) as
    { outcome: string } | Problem | undefined;
  if (!answer || 'outcome' in answer) return answer?.outcome;
  // Another site, with other data, may be listening on that port now.
  if (answer.code === 'not-found') return undefined;
  throw new Error(answer.message);
}

async function askDatabase(settings: Settings, order: OperatorOrder): Promise<string> {
  const clock = new Clock();
  const database = await Database.open(settings, clock);
  return carryOut(database.prisma, order, clock.now()).finally(() => database.close());
}

/** `turnstone admin`. */
export function giveOrder(order: OperatorOrder): Promise<never> {
  return runCommand(async () => {
    const settings = readSettings(process.env);
    return (await askRunningSite(settings, order)) ?? askDatabase(settings, order);
  });
}
