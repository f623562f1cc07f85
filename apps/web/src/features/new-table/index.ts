export { NewTableDialog } from './new-table-dialog';
export { PlayABot } from './play-a-bot';
export { ClockField, LevelField, noClock, PlayersField } from './table-fields';
export { useGames } from './use-games';
export { useGoToTable } from './use-go-to-table';
export { useOpenTable } from './use-open-table';
