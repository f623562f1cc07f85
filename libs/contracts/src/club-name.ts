// Apart from the club's schemas, which pages don't load.

/** What a site is called until an admin names it. */
export const DEFAULT_CLUB_NAME = 'Turnstone';
