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

CREATE TABLE "NightlyBackup" (
  "id" INTEGER NOT NULL,
  "triedAt" TIMESTAMPTZ(3),
  "failure" TEXT,
  "madeAt" TIMESTAMPTZ(3),
  "file" TEXT,
  "bytes" DOUBLE PRECISION,
  CONSTRAINT "NightlyBackup_pkey" PRIMARY KEY ("id")
);
