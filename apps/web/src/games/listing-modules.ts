// Nx doesn't follow a glob, so project.json names the boards by their tag. Jest has none, and
// loads test/listing-modules.ts in this file's place.
export const listingModules = Object.values(
  import.meta.glob<object>('../../../../libs/boards/*/src/entries/listing.ts', { eager: true }),
);
