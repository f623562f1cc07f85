-- CreateEnum
CREATE TYPE "Outcome" AS ENUM ('won', 'drew', 'lost');

-- DropIndex
DROP INDEX "Seat_playerId_idx";

-- DropIndex
DROP INDEX "Table_hostId_idx";

-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "bannedAt" TIMESTAMPTZ(3),
ADD COLUMN     "isAdmin" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "nextSecret" TEXT,
ADD COLUMN     "ownerId" TEXT;

-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "endedAt" TIMESTAMPTZ(3),
ADD COLUMN     "keptForId" TEXT,
ADD COLUMN     "outcome" "Outcome",
ADD COLUMN     "seed" TEXT;

-- AlterTable
ALTER TABLE "Table" ADD COLUMN     "branch" JSON,
ADD COLUMN     "paused" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "rated" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "RecoveryCode" (
    "hash" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3),

    CONSTRAINT "RecoveryCode_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "ApiToken" (
    "id" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "ending" TEXT NOT NULL,
    "botId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ApiToken_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Invite" (
    "id" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "usesLeft" INTEGER NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Invite_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Review" (
    "tableId" TEXT NOT NULL,
    "dueAt" DOUBLE PRECISION,
    "progress" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "findings" JSON,

    CONSTRAINT "Review_pkey" PRIMARY KEY ("tableId")
);

-- CreateTable
CREATE TABLE "Seek" (
    "playerId" TEXT NOT NULL,
    "pool" TEXT NOT NULL,
    "points" INTEGER NOT NULL,
    "since" DOUBLE PRECISION NOT NULL,
    "seenAt" DOUBLE PRECISION NOT NULL,
    "tableId" TEXT,

    CONSTRAINT "Seek_pkey" PRIMARY KEY ("playerId")
);

-- CreateTable
CREATE TABLE "Rating" (
    "playerId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "mu" DOUBLE PRECISION NOT NULL,
    "sigma" DOUBLE PRECISION NOT NULL,
    "points" INTEGER NOT NULL,
    "games" INTEGER NOT NULL DEFAULT 0,
    "established" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Rating_pkey" PRIMARY KEY ("playerId","game")
);

-- CreateTable
CREATE TABLE "RatingChange" (
    "tableId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "points" INTEGER NOT NULL,
    "change" INTEGER NOT NULL,
    "met" TEXT[],
    "beat" TEXT[],
    "lostTo" TEXT[],
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "RatingChange_pkey" PRIMARY KEY ("tableId","playerId")
);

-- CreateTable
CREATE TABLE "Message" (
    "id" TEXT NOT NULL,
    "tableId" TEXT,
    "authorId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "aside" BOOLEAN NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Message_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Shun" (
    "playerId" TEXT NOT NULL,
    "shunnedId" TEXT NOT NULL,
    "blocks" BOOLEAN NOT NULL,

    CONSTRAINT "Shun_pkey" PRIMARY KEY ("playerId","shunnedId")
);

-- CreateTable
CREATE TABLE "Report" (
    "id" TEXT NOT NULL,
    "reporterId" TEXT,
    "accusedId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "messageId" TEXT,
    "quote" TEXT,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Report_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Notification" (
    "id" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "tableId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "read" BOOLEAN NOT NULL DEFAULT false,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "dueAt" DOUBLE PRECISION,

    CONSTRAINT "Notification_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Outlet" (
    "id" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "sessionId" TEXT,
    "service" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "keys" JSON,
    "language" TEXT NOT NULL,
    "origin" TEXT NOT NULL,

    CONSTRAINT "Outlet_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "RecoveryCode_playerId_idx" ON "RecoveryCode"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "ApiToken_hash_key" ON "ApiToken"("hash");

-- CreateIndex
CREATE INDEX "ApiToken_botId_idx" ON "ApiToken"("botId");

-- CreateIndex
CREATE UNIQUE INDEX "Invite_hash_key" ON "Invite"("hash");

-- CreateIndex
CREATE INDEX "Invite_expiresAt_idx" ON "Invite"("expiresAt");

-- CreateIndex
CREATE INDEX "Review_dueAt_idx" ON "Review"("dueAt");

-- CreateIndex
CREATE INDEX "Seek_pool_seenAt_idx" ON "Seek"("pool", "seenAt");

-- CreateIndex
CREATE INDEX "Seek_tableId_idx" ON "Seek"("tableId");

-- CreateIndex
CREATE INDEX "Rating_game_established_points_playerId_idx" ON "Rating"("game", "established", "points", "playerId");

-- CreateIndex
CREATE INDEX "RatingChange_playerId_game_at_idx" ON "RatingChange"("playerId", "game", "at");

-- CreateIndex
CREATE INDEX "Message_tableId_at_id_idx" ON "Message"("tableId", "at", "id");

-- CreateIndex
CREATE INDEX "Message_authorId_idx" ON "Message"("authorId");

-- CreateIndex
CREATE INDEX "Shun_shunnedId_idx" ON "Shun"("shunnedId");

-- CreateIndex
CREATE INDEX "Report_at_id_idx" ON "Report"("at", "id");

-- CreateIndex
CREATE INDEX "Report_reporterId_idx" ON "Report"("reporterId");

-- CreateIndex
CREATE INDEX "Report_accusedId_idx" ON "Report"("accusedId");

-- CreateIndex
CREATE INDEX "Report_messageId_idx" ON "Report"("messageId");

-- CreateIndex
CREATE INDEX "Notification_playerId_at_id_idx" ON "Notification"("playerId", "at", "id");

-- CreateIndex
CREATE INDEX "Notification_dueAt_idx" ON "Notification"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "Notification_tableId_playerId_key" ON "Notification"("tableId", "playerId");

-- CreateIndex
CREATE UNIQUE INDEX "Outlet_sessionId_key" ON "Outlet"("sessionId");

-- CreateIndex
CREATE INDEX "Outlet_playerId_idx" ON "Outlet"("playerId");

-- CreateIndex
CREATE INDEX "Player_ownerId_idx" ON "Player"("ownerId");

-- CreateIndex
CREATE INDEX "Player_bannedAt_idx" ON "Player"("bannedAt");

-- CreateIndex
CREATE INDEX "Seat_playerId_endedAt_idx" ON "Seat"("playerId", "endedAt");

-- CreateIndex
CREATE INDEX "Seat_keptForId_idx" ON "Seat"("keptForId");

-- CreateIndex
CREATE INDEX "Table_hostId_status_createdAt_idx" ON "Table"("hostId", "status", "createdAt");

-- AddForeignKey
ALTER TABLE "Player" ADD CONSTRAINT "Player_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RecoveryCode" ADD CONSTRAINT "RecoveryCode_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApiToken" ADD CONSTRAINT "ApiToken_botId_fkey" FOREIGN KEY ("botId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_keptForId_fkey" FOREIGN KEY ("keptForId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Review" ADD CONSTRAINT "Review_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seek" ADD CONSTRAINT "Seek_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seek" ADD CONSTRAINT "Seek_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rating" ADD CONSTRAINT "Rating_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RatingChange" ADD CONSTRAINT "RatingChange_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RatingChange" ADD CONSTRAINT "RatingChange_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Message" ADD CONSTRAINT "Message_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Message" ADD CONSTRAINT "Message_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Shun" ADD CONSTRAINT "Shun_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Shun" ADD CONSTRAINT "Shun_shunnedId_fkey" FOREIGN KEY ("shunnedId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_reporterId_fkey" FOREIGN KEY ("reporterId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_accusedId_fkey" FOREIGN KEY ("accusedId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_messageId_fkey" FOREIGN KEY ("messageId") REFERENCES "Message"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Notification" ADD CONSTRAINT "Notification_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Notification" ADD CONSTRAINT "Notification_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Outlet" ADD CONSTRAINT "Outlet_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Outlet" ADD CONSTRAINT "Outlet_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Fill the new columns in from the steps that are already stored.
UPDATE "Table" SET paused = true
WHERE status = 'playing' AND 'pause' = (
    SELECT deed->>'type' FROM "Step"
    WHERE "tableId" = id AND deed->>'type' IN ('pause', 'resume')
    ORDER BY "Step".seq DESC LIMIT 1);

UPDATE "Seat" SET "endedAt" = last.at, outcome = CASE
    WHEN result->>'kind' = 'everybody-lost' THEN 'lost'
    WHEN result->>'kind' <> 'ranked' THEN NULL
    WHEN result->'standings'->index->>'rank' <> '1' THEN 'lost'
    WHEN EXISTS (SELECT FROM json_array_elements(result->'standings') AS standing
                 WHERE standing->>'rank' <> '1') THEN 'won'
    ELSE 'drew' END::"Outcome"
FROM "Table" JOIN "Step" AS last ON last."tableId" = id AND last.seq = "Table".seq
WHERE "Seat"."tableId" = id AND status = 'finished';

-- CreateTable
CREATE TABLE "Archive" (
    "tableId" TEXT NOT NULL,
    "block" INTEGER NOT NULL,
    "steps" JSON NOT NULL,

    CONSTRAINT "Archive_pkey" PRIMARY KEY ("tableId","block")
);

-- AddForeignKey
ALTER TABLE "Archive" ADD CONSTRAINT "Archive_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Readers name a table and its blocks, so that only those are unpacked.
CREATE VIEW "EveryStep" AS
SELECT "tableId", seq / 50 AS block, seq, "playerId", "commandId", deed, announcements, draws, patch, position, at
FROM "Step"
UNION ALL
SELECT "Archive"."tableId", block, seq, "playerId", "commandId", deed, announcements, draws, patch, position, at
FROM "Archive", json_populate_recordset(null::"Step", steps);

UPDATE "Table" SET "dueAt" = 0 WHERE status = 'finished';
