ALTER TABLE "Player" ADD COLUMN "hidesPresence" BOOLEAN NOT NULL DEFAULT false;

CREATE INDEX "Player_hidesPresence_idx" ON "Player"("hidesPresence");

-- Accounts in the order of their names.
CREATE INDEX "Player_account_name_idx" ON "Player" (lower(name)) WHERE "nameKey" IS NOT NULL;

-- The words of accounts' names, without accents. The search repeats this expression.
CREATE INDEX "Player_name_words_idx" ON "Player" USING gin (
  array_to_tsvector(array_remove(
    regexp_split_to_array(regexp_replace("nameKey", '[\u0300-\u036f]', '', 'g'), '[ -]'), ''))
) WITH (fastupdate = off) WHERE "nameKey" IS NOT NULL;

CREATE TABLE "Follow" (
  "playerId" TEXT NOT NULL,
  "followedId" TEXT NOT NULL,

  CONSTRAINT "Follow_pkey" PRIMARY KEY ("playerId", "followedId")
);

CREATE INDEX "Follow_followedId_idx" ON "Follow"("followedId");

ALTER TABLE "Follow"
  ADD CONSTRAINT "Follow_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE,
  ADD CONSTRAINT "Follow_followedId_fkey" FOREIGN KEY ("followedId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
