export { TableRow } from './table-row';
export { useClockName } from './use-clock-name';
export { isolated, useNames } from './use-names';
export { isPlayedOut, useResultText } from './use-result-text';
