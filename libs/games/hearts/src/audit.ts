import { auditTable } from '@turnstone/cards';
import { limits } from './limits';
import type { State } from './state';

export function audit(state: State): string | undefined {
  return auditTable(state, limits.hand, state.phase === 'passing' ? state.passed : []);
}
