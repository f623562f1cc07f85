CREATE TYPE "EventStatus" AS ENUM ('open', 'playing', 'finished');

ALTER TABLE "Table" ADD COLUMN     "event" JSON;

CREATE TABLE "Event" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "organiserId" TEXT,
    "game" TEXT NOT NULL,
    "options" JSON NOT NULL,
    "clock" JSON NOT NULL,
    "rated" BOOLEAN NOT NULL,
    "rules" JSON NOT NULL,
    "league" JSON,
    "startsAt" TIMESTAMPTZ(3),
    "breakMinutes" INTEGER,
    "roundMinutes" INTEGER,
    "notice" TEXT,
    "seeds" INTEGER[] DEFAULT ARRAY[]::INTEGER[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "finishedAt" TIMESTAMPTZ(3),
    "revision" INTEGER NOT NULL DEFAULT 0,
    "status" "EventStatus" NOT NULL DEFAULT 'open',
    "players" INTEGER NOT NULL DEFAULT 0,
    "nextRoundAt" TIMESTAMPTZ(3),
    "standings" JSON,
    "dueAt" DOUBLE PRECISION,

    CONSTRAINT "Event_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Entrant" (
    "eventId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "playerId" TEXT,
    "out" TEXT,
    "played" BOOLEAN NOT NULL DEFAULT false,
    "wish" INTEGER,
    "joinedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Entrant_pkey" PRIMARY KEY ("eventId","number")
);

CREATE TABLE "Round" (
    "eventId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "byes" INTEGER[],
    "teams" JSON NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "since" DOUBLE PRECISION NOT NULL,
    "deadline" TIMESTAMPTZ(3),
    "reminded" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Round_pkey" PRIMARY KEY ("eventId","number")
);

CREATE TABLE "Pairing" (
    "tableId" TEXT NOT NULL,
    "opened" BOOLEAN NOT NULL DEFAULT false,
    "eventId" TEXT NOT NULL,
    "roundNumber" INTEGER NOT NULL,
    "index" INTEGER NOT NULL,
    "seating" JSON NOT NULL,
    "endedAt" TIMESTAMPTZ(3),
    "placing" JSON,
    "correction" JSON,

    CONSTRAINT "Pairing_pkey" PRIMARY KEY ("tableId")
);

CREATE INDEX "Event_status_createdAt_id_idx" ON "Event"("status", "createdAt", "id");

CREATE INDEX "Event_organiserId_status_idx" ON "Event"("organiserId", "status");

CREATE INDEX "Event_dueAt_idx" ON "Event"("dueAt");

CREATE UNIQUE INDEX "Entrant_playerId_eventId_key" ON "Entrant"("playerId", "eventId");

CREATE UNIQUE INDEX "Pairing_eventId_roundNumber_index_key" ON "Pairing"("eventId", "roundNumber", "index");

ALTER TABLE "Event" ADD CONSTRAINT "Event_organiserId_fkey" FOREIGN KEY ("organiserId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "Event"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Round" ADD CONSTRAINT "Round_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "Event"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Pairing" ADD CONSTRAINT "Pairing_eventId_roundNumber_fkey" FOREIGN KEY ("eventId", "roundNumber") REFERENCES "Round"("eventId", "number") ON DELETE CASCADE ON UPDATE CASCADE;
