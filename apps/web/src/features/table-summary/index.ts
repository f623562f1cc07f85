export { hasPartners, hasRivalPartners, usePartnerText, useSideNames } from './sides';
export { TableRow } from './table-row';
export { useClockName } from './use-clock-name';
export { bidiIsolate, useNames } from './use-names';
export { isPlayedOut, useResultText } from './use-result-text';
