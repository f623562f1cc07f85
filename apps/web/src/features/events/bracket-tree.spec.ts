import { bracketTrees } from './bracket-tree';

/** Players are letters. A round is its tables, and after a slash its byes. */
function drawn(rounds: string[], ahead: string[], first = 1) {
  const tablesIn = (text: string) => text.split(' ').map((table) => [...table]);
  const event = {
    rounds: rounds.map((round) => {
      const [tables, byes = ''] = round.split('/');
      return { tables: tablesIn(tables).map((players) => ({ players })), byes: [...byes] };
    }),
    ahead: ahead.map(tablesIn),
  };
  const draw = ({ playerIds, feeders }) =>
    playerIds.join('') + (feeders.length > 0 ? `(${feeders.map(draw).join(' ')})` : '');
  return bracketTrees(event, first).map(draw);
}

describe('a bracket', () => {
  it('leads byes and tables to those that are yet to come', () => {
    expect(drawn(['de cf/ab'], ['ade bcf', 'abcdef'])).toEqual(['abcdef(ade(a de) bcf(b cf))']);
  });

  it('puts the byes that lead to one table in one box', () => {
    expect(drawn(['cdef/ab', 'abcd'], [])).toEqual(['abcd(ab cdef)']);
  });

  it('keeps a table whose winner has left', () => {
    expect(drawn(['ah de bg cf', 'bc/d'], ['bcd'])).toEqual(['bcd(d(de) bc(bg cf))', 'ah']);
  });

  it('can start from a later round', () => {
    expect(drawn(['ah de bg cf', 'ad bc', 'ab'], [], 2)).toEqual(['ab(ad bc)']);
  });
});
