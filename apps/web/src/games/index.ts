export { CatalogIds, useBoards, useOfferedBoards } from './catalog';
export { GuideLinks } from './guide-links';
export { listingOf, useAbout, useGameName, usePart } from './listings';
export { optionName, useOptionTexts, useUnusualOptionTexts, valueName } from './option-texts';
export { useGame, useGames } from './use-games';
export { WithMessages } from './with-messages';
