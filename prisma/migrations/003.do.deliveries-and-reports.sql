-- DropForeignKey
ALTER TABLE "Report" DROP CONSTRAINT "Report_accusedId_fkey";

-- DropForeignKey
ALTER TABLE "Seek" DROP CONSTRAINT "Seek_tableId_fkey";

-- DropIndex
DROP INDEX "Report_accusedId_idx";

-- DropIndex
DROP INDEX "Table_status_visibility_createdAt_idx";

-- AlterTable
ALTER TABLE "Outlet" ADD COLUMN     "quietUntil" DOUBLE PRECISION NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Report" ADD COLUMN     "accusedName" TEXT;
UPDATE "Report" SET "accusedName" = name FROM "Player" WHERE "Player".id = "accusedId";
ALTER TABLE "Report" ALTER COLUMN "accusedName" SET NOT NULL;

-- AlterTable
ALTER TABLE "Seek" ADD COLUMN     "stakes" TEXT NOT NULL DEFAULT 'casual';

-- AlterTable
ALTER TABLE "Table" ADD COLUMN     "botsOnly" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Delivery" (
    "id" TEXT NOT NULL,
    "outletId" TEXT NOT NULL,
    "notificationId" TEXT,
    "lostService" TEXT,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "since" DOUBLE PRECISION NOT NULL,
    "dueAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Delivery_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LostOutlet" (
    "playerId" TEXT NOT NULL,
    "service" TEXT NOT NULL,
    "status" INTEGER NOT NULL,
    "read" BOOLEAN NOT NULL DEFAULT false,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "LostOutlet_pkey" PRIMARY KEY ("playerId","service")
);

-- CreateIndex
CREATE INDEX "Delivery_outletId_idx" ON "Delivery"("outletId");

-- CreateIndex
CREATE INDEX "Delivery_notificationId_idx" ON "Delivery"("notificationId");

-- CreateIndex
CREATE INDEX "Delivery_dueAt_idx" ON "Delivery"("dueAt");

-- CreateIndex
CREATE INDEX "Outlet_url_idx" ON "Outlet" USING HASH ("url");

-- CreateIndex
CREATE INDEX "Table_visibility_status_createdAt_id_idx" ON "Table"("visibility", "status", "createdAt" DESC, "id" DESC);

-- CreateIndex
CREATE INDEX "Table_botsOnly_idx" ON "Table"("botsOnly");

-- CreateIndex
CREATE INDEX "Table_paused_createdAt_idx" ON "Table"("paused", "createdAt");

-- AddForeignKey
ALTER TABLE "Seek" ADD CONSTRAINT "Seek_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_outletId_fkey" FOREIGN KEY ("outletId") REFERENCES "Outlet"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_notificationId_fkey" FOREIGN KEY ("notificationId") REFERENCES "Notification"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LostOutlet" ADD CONSTRAINT "LostOutlet_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- A game that was played on from another is in nobody's record.
UPDATE "Seat" SET outcome = null FROM "Table" WHERE id = "tableId" AND branch IS NOT NULL;

-- AlterTable
ALTER TABLE "Notification" ADD COLUMN     "byId" TEXT,
ADD COLUMN     "closedTable" JSON,
ALTER COLUMN "tableId" DROP NOT NULL;

-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "unratedFor" TEXT;

-- CreateIndex
CREATE INDEX "Notification_byId_idx" ON "Notification"("byId");

-- AddForeignKey
ALTER TABLE "Notification" ADD CONSTRAINT "Notification_byId_fkey" FOREIGN KEY ("byId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Admins find guests by name.
CREATE INDEX "Player_lower_name_idx" ON "Player" (lower(name));
