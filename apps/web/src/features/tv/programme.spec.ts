import { advance, opening } from './programme';

function shown(material, scenes) {
  let programme = opening(material);
  return Array.from({ length: scenes }, () => {
    const { scene } = programme;
    programme = advance(programme, material);
    return scene.tableId ?? `${scene.board[0]}${scene.page + 1}`;
  }).join(' ');
}

it('gives the four closest games a turn each, with the boards between them', () => {
  const material = { boards: [{ board: 'round', pages: 1 }], tableIds: [...'ABCDEF'] };

  expect(shown(material, 12)).toBe('r1 A r1 B r1 C r1 D r1 A r1 B');
});

it('shows a long board whole at first, and then its top and one more page in turn', () => {
  const material = { boards: [{ board: 'standings', pages: 3 }], tableIds: ['A'] };

  expect(shown(material, 13)).toBe('s1 s2 s3 A s1 s2 A s1 s3 A s1 s2 A');
  expect(shown({ ...material, tableIds: [] }, 7)).toBe('s1 s2 s3 s1 s2 s3 s1');
});

it('skips pages that have gone, and remembers a bounded number of games', () => {
  const boards = [{ board: 'games', pages: 1 }];
  let programme = opening({ boards: [{ board: 'games', pages: 3 }], tableIds: [] });
  for (let step = 0; step < 99; step++)
    programme = advance(programme, { boards, tableIds: [`${step}`] });

  expect(programme).toMatchObject({ scene: { tableId: '98' }, watched: ['92', '94', '96', '98'] });
});
