import { games, given } from '../test/given';
import { fewestPlayers, flawIn } from '.';

const rulesOf = (rules) => given(0, rules).rules;

describe('the rules of a tournament', () => {
  it.each([
    [{ ...games.fours, tableSize: 3 }, 'This game has no table of 3. Its tables seat 4.'],
    [{ ...games.fours, format: 'round-robin' }, 'A round robin needs two sides'],
    [{ ...games.changing, format: 'knockout' }, 'Only a Swiss event can change partners'],
    [{ ...games.together, format: 'knockout' }, 'A knockout needs rivals'],
    [{ ...games.fixed, partners: null }, 'needs fixed or changing partners'],
    [{ partners: 'fixed' }, 'not played by pairs'],
    [{ tableSize: 3, layouts: [[[0], [1, 2]]] }, 'sides of one player each, or of two'],
    [{ rounds: 0 }, 'at least one'],
  ])('are refused with a reason (case %#)', (rules, reason) => {
    expect(flawIn(rulesOf(rules))).toContain(reason);
  });

  it.each([
    [games.upTo(4), 2],
    [games.together, 2],
    [games.fours, 4],
    [{ ...games.fours, spare: 'bots' }, 2],
    [{ ...games.fixed, format: 'round-robin' }, 3],
    [games.changing, 4],
  ])('say how many it takes (case %#)', (rules, fewest) => {
    expect(flawIn(rulesOf(rules))).toBeUndefined();
    expect(fewestPlayers(rulesOf(rules))).toBe(fewest);
  });
});
