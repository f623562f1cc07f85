import {
  noSuchPlayer,
  noSuchTable,
  noSuchThing,
  notSignedIn,
  type Refused,
} from '@turnstone/contracts';

/** The refusal for a request whose table, session or player was deleted while it was under way. */
export function missingRow(foreignKey: string): Refused {
  if (foreignKey.endsWith('_tableId_fkey')) return noSuchTable();
  if (foreignKey.endsWith('_sessionId_fkey')) return notSignedIn();
  return /_(message|outlet|notification)Id_fkey$/.test(foreignKey)
    ? noSuchThing('thing')
    : noSuchPlayer();
}
