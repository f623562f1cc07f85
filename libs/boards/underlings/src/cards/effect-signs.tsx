import type { Effect } from '@turnstone/underlings';
import { Fragment, memo } from 'react';
import { ElementIcon, Sign } from '../art';

/** More colours than this are left to the card's text. */
const MOST_GEMS = 3;

/** Effects at a glance: the sign of each, and in an `i` the colours or the family that it names. */
export const EffectSigns = memo(function EffectSigns({ effects }: { effects: readonly Effect[] }) {
  return effects.map((effect) => {
    const colors = [...new Set('colors' in effect ? effect.colors : [])];
    return (
      <Fragment key={effect.kind}>
        <Sign of={effect.kind} />
        <i>
          {'family' in effect && effect.family && <Sign of={effect.family} ringed />}
          {colors.length <= MOST_GEMS &&
            colors.map((color) => <ElementIcon key={color} color={color} />)}
        </i>
      </Fragment>
    );
  });
});
