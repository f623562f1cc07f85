import { readSettings } from './settings';

it('needs only a game', () => {
  expect(readSettings(['--game', 'underlings'])).toMatchObject({
    players: 2,
    games: 200,
    seed: 1,
    purposeful: 0,
    json: false,
  });
});

it('forgives case, spaces and a percent sign', () => {
  const flags = ['--game', ' Up and Down ', '--games', ' 7 ', '--purposeful', '50%'];
  expect(readSettings(flags)).toMatchObject({
    game: { id: 'up-and-down' },
    games: 7,
    purposeful: 50,
  });
});

it.each([
  ['--games 1', /^--game must be underlings.* up-and-down/],
  ['--game no-such-game', /^--game must be underlings.*, not "no-such-game"/],
  ['--game underlings --players 7', '--players must be a whole number from 2 to 6, not "7".'],
  ['--game up-and-down --players 3', '--players must be 2, not "3".'],
  ['--game up-and-down --visits', '--visits needs a game that advises standing orders'],
  ['--game underlings --option short', '--option must be name=value, not "short".'],
  ['--game underlings --option size=9', 'no option "size": it has length, balanceBonus'],
  ['--game underlings --option length=long', 'can\'t be "long": give one of full, short'],
  ['--game underlings --option length=full --option length=short', 'gives "length" twice'],
  ['--game underlings --games 0', '--games must be a whole number from 1'],
  ['--game underlings --games 1.5', '--games must be a whole number'],
  ['--game underlings --seed=', '--seed must be a whole number'],
  ['--game underlings --purposeful 101', '--purposeful must be a whole number from 0 to 100'],
])('refuses %s', (flags, complaint) => {
  expect(() => readSettings(flags.split(' '))).toThrow(complaint);
});
