export { CatalogIds, useBoards } from './catalog';
export { GuideLinks } from './guide-links';
export { listingOf, useAbout, useGameName, usePart } from './listings';
export { WithMessages } from './with-messages';
