/** The bell makes three buttons in the header, once the page knows its reader. */
export const SIGNED_IN = 'header:has(button:nth-of-type(3)) + main';

/** Every page but a game's own: its name, its path, and what is on it once it has loaded. */
export const pagesOf = (user, openTableId) =>
  [
    ['the lobby', '/', `a[href="/t/${openTableId}"]`],
    ['a waiting room', `/t/${openTableId}`, 'img'],
    ['a profile', `/players/${user.id}`, 'h2'],
    ['the account', '/account', 'form'],
    ['the admin’s page', '/admin', 'h2'],
    ['the leaderboards', '/leaderboards', 'h2'],
    ['the members', '/members', 'h2'],
    ['the import', '/import', 'input'],
    ['Up and Down’s rules', '/games/up-and-down/rules', 'h2'],
    ['Underlings’ rules', '/games/underlings/rules', 'h2'],
    ['the gallery', '/games/underlings/gallery', 'h2'],
    ['the tutorial', '/games/underlings/tutorial', '[data-spot]'],
    ['a dead end', '/missing', 'h1'],
  ].map(([what, path, awaited]) => [what, path, `${SIGNED_IN} ${awaited}`]);
