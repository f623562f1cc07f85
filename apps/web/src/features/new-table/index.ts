export { loadChoices, oneOf, saveChoices, setupFrom } from './last-choices';
export { NewTableDialog } from './new-table-dialog';
export { PlayABot } from './play-a-bot';
export { SetupFields } from './setup-fields';
export { LevelField } from './table-fields';
export { againstBots, isSolo, sidesAt } from './table-size';
export { useGoToTable } from './use-go-to-table';
export { useOpenTable } from './use-open-table';
