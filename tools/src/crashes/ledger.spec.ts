import { Ledger, type StoredStep } from './ledger';

const table = { id: 'T', seq: 3, status: 'finished' };
const start = { tableId: 'T', seq: 1, commandId: null, action: null };
const move = { tableId: 'T', seq: 2, commandId: 'mine', action: { type: 'draw' } };
const botMove = { tableId: 'T', seq: 3, commandId: null, action: { type: 'pass' } };

function audit(steps: StoredStep[], tables = [table]): string[] {
  const ledger = new Ledger();
  ledger.tables.add('T');
  ledger.moves.push(move);
  return ledger.audit(tables, steps);
}

it('passes a database that has what the players were told', () => {
  expect(audit([botMove, { ...move }, start])).toEqual([]);
});

it.each([
  ['a missing move', [start, botMove], 'move at T #2 is lost'],
  ['another move in its place', [start, { ...move, commandId: 'other' }, botMove], '#2 is lost'],
  ['another action', [start, { ...move, action: { type: 'mix' } }, botMove], '#2 is lost'],
  ['a move stored twice', [start, move, { ...move, seq: 3 }], '#3 is a repeat'],
  ['a gap among the server’s own steps', [move, botMove], "don't run from 1 to 3"],
])('finds %s', (_, steps, finding) => {
  expect(audit(steps)).toContainEqual(expect.stringContaining(finding));
});

it.each([
  ['a lost table', [], 'Table T is lost'],
  ['an unfinished game', [{ ...table, status: 'playing' }], 'The game at table T did not finish'],
])('finds %s', (_, tables, finding) => {
  expect(audit([start, move, botMove], tables)).toEqual([finding]);
});
