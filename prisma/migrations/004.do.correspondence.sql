ALTER TABLE "Player" ADD COLUMN "absences" JSON;

ALTER TABLE "Table"
  ADD COLUMN "name" TEXT,
  ADD COLUMN "revision" INTEGER NOT NULL DEFAULT 0,
  ADD COLUMN "instructions" JSON,
  ADD COLUMN "progress" JSON,
  ADD COLUMN "movedAt" TIMESTAMPTZ(3);

UPDATE "Table" SET "movedAt" = (
  SELECT max(at) FROM "Step" WHERE "tableId" = "Table".id AND deed->>'type' IN ('start', 'move')
) WHERE status = 'playing';

ALTER TABLE "Notification" ADD COLUMN "remindAt" DOUBLE PRECISION;
CREATE INDEX "Notification_remindAt_idx" ON "Notification"("remindAt");
-- Turns that are owed already get their reminders too.
UPDATE "Notification" SET "remindAt" = 0 WHERE kind = 'turn';

CREATE TABLE "Note" (
  "tableId" TEXT NOT NULL,
  "playerId" TEXT NOT NULL,
  "text" TEXT NOT NULL,
  CONSTRAINT "Note_pkey" PRIMARY KEY ("tableId", "playerId"),
  CONSTRAINT "Note_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id")
    ON DELETE CASCADE ON UPDATE CASCADE,
  CONSTRAINT "Note_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id")
    ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "Note_playerId_idx" ON "Note"("playerId");

-- Has each running game visited once, which fills its progress in.
UPDATE "Table" SET "dueAt" = 0 WHERE status = 'playing' AND seq > 0;

CREATE TABLE "EmailAddress" (
  "id" TEXT NOT NULL,
  "playerId" TEXT NOT NULL,
  "address" TEXT NOT NULL,
  CONSTRAINT "EmailAddress_pkey" PRIMARY KEY ("id"),
  CONSTRAINT "EmailAddress_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id")
    ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "EmailAddress_playerId_key" ON "EmailAddress"("playerId");
CREATE INDEX "EmailAddress_address_idx" ON "EmailAddress"("address");

CREATE TABLE "EmailLink" (
  "hash" TEXT NOT NULL,
  "playerId" TEXT NOT NULL,
  "purpose" TEXT NOT NULL,
  "address" TEXT NOT NULL,
  "language" TEXT NOT NULL,
  "expiresAt" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "EmailLink_pkey" PRIMARY KEY ("hash"),
  CONSTRAINT "EmailLink_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id")
    ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "EmailLink_playerId_idx" ON "EmailLink"("playerId");

ALTER TABLE "Outlet"
  ADD COLUMN "emailId" TEXT,
  ADD CONSTRAINT "Outlet_emailId_fkey" FOREIGN KEY ("emailId") REFERENCES "EmailAddress"("id")
    ON DELETE CASCADE ON UPDATE CASCADE;
CREATE UNIQUE INDEX "Outlet_emailId_key" ON "Outlet"("emailId");
