import type { Dragon } from '@turnstone/underlings';
import { memo } from 'react';
import { breedOf } from './breeds';
import { Drake, Ground, Whelp, Wyrm, Wyvern } from './builds';
import { coatOf } from './palette';
import { type ArtProps, Picture } from './pen';

const builds = new Map([
  ['whelp', Whelp],
  ['drake', Drake],
  ['wyvern', Wyvern],
  ['wyrm', Wyrm],
]);

export const DragonArt = memo(function DragonArt({
  dragon,
  className,
}: ArtProps & { dragon: Dragon }) {
  const draw = builds.get(dragon.id.split('-')[1] ?? '') ?? Wyvern;
  return (
    <Picture grid={120} className={className}>
      <Ground />
      {draw({ coat: coatOf(dragon), breed: breedOf(dragon.id) })}
    </Picture>
  );
});
