export { CatalogProvider, useBoards, useGame, useGames, useOfferedBoards } from './catalog';
export { GuideLinks } from './guide-links';
export { listingOf, useAbout, useGameName, usePart } from './listings';
export { optionName, useOptionTexts, useUnusualOptionTexts, valueName } from './option-texts';
export { Preload } from './preload';
export { WithMessages } from './with-messages';
