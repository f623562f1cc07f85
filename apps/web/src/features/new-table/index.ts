export { ClockField } from './clock-field';
export { loadChoices, oneOf, saveChoices, setupFrom } from './last-choices';
export { NewTableDialog } from './new-table-dialog';
export { PlayABot } from './play-a-bot';
export { OptionFields, SetupFields } from './setup-fields';
export { LevelField, RatedField, type Field } from './table-fields';
export { againstBots, isSolo, sidesAt, tableSizes } from './table-size';
export { useGoToTable } from './use-go-to-table';
export { useOpenTable } from './use-open-table';
