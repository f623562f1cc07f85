import type { Dragon } from '@turnstone/underlings';
import { memo } from 'react';
import { breedOf } from './breeds';
import { Drake, Ground, Whelp, Wyrm, Wyvern } from './builds';
import { coatOf } from './palette';
import { Legend, legends } from './legends/legend';
import { type ArtProps, Picture } from './pen';

/** By the second word of a dragon's id, as in `arbor-whelp`. */
const builds: Record<string, typeof Whelp> = {
  whelp: Whelp,
  drake: Drake,
  wyvern: Wyvern,
  wyrm: Wyrm,
};

export const DragonArt = memo(function DragonArt({
  dragon,
  className,
}: ArtProps & { dragon: Dragon }) {
  const legend = legends[dragon.id];
  const Build = builds[dragon.id.split('-')[1] ?? ''] ?? Wyvern;
  return (
    <Picture grid={120} className={className}>
      {legend ? (
        <Legend portrait={legend} />
      ) : (
        <>
          <Ground />
          <Build coat={coatOf(dragon)} breed={breedOf(dragon.id)} />
        </>
      )}
    </Picture>
  );
});
