CREATE TABLE "Club" (
  "id" INTEGER NOT NULL,
  "revision" INTEGER NOT NULL DEFAULT 0,
  "name" TEXT,
  "welcome" TEXT NOT NULL DEFAULT '',
  "notice" TEXT NOT NULL DEFAULT '',
  "withdrawn" TEXT[] DEFAULT ARRAY[]::TEXT[],
  "logo" BYTEA,
  CONSTRAINT "Club_pkey" PRIMARY KEY ("id")
);
