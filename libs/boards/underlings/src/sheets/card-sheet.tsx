import { dragonOf, isSpaceComplete, remainingRecipes } from '@turnstone/underlings';
import type { DragonId, Space } from '@turnstone/underlings';
import { ElementIcon } from '../art';
import { CardFace } from '../cards/card';
import { cardOffers } from '../play/offers';
import { spots } from '../play/spots';
import { Decline, Tray } from '../table/dock';
import { Offer } from '../table/offer';
import { Piece } from '../table/piece';
import { useScene } from '../table/scene';
import { outcomeOf, OutcomeSign } from '../table/spaces';
import { wordEggOutlook } from '../words/eggs';
import { wordSpace, type Outcome } from '../words/spaces';
import { EggOrders } from './egg-orders';
import styles from './sheets.module.css';

/** A card in full. While it is an egg, its spaces are large enough to be played by touch. */
export function CardSheet({ id }: { id: DragonId }) {
  const scene = useScene();
  const { view, viewer, play } = scene;
  const slot = view.ground.findIndex((card) => card.kind === 'egg' && card.dragon === id);
  const egg = view.ground[slot];
  const face = <CardFace dragon={dragonOf(id)} />;
  if (egg?.kind !== 'egg') return face;

  const { decision } = view;
  const placing = decision?.kind === 'place' || decision?.kind === 'place-more';
  const begun = decision && 'slot' in decision && decision.slot === slot;
  const spacesFirst = view.phase === 'place' || decision?.kind === 'remove-elements';
  const outlook = wordEggOutlook(scene, slot);

  return (
    <>
      {!spacesFirst && face}
      {outlook && <p className={styles.outlook}>{outlook}</p>}
      <div className={styles.offers}>
        {cardOffers(play.actions, slot).map((action) => (
          <Offer key={action.type} action={action} look="phrase" />
        ))}
      </div>
      <EggOrders egg={egg} slot={slot} />
      <div className={styles.spaces}>
        {egg.spaces.map((space, index) => (
          <SpaceInFull
            key={index}
            space={space}
            spot={spots.space(slot, index)}
            outcome={outcomeOf(scene, egg, slot, space)}
          />
        ))}
      </div>
      {placing && decision.seat === viewer && (
        <div className={styles.tray}>
          <Tray seat={decision.seat} />
        </div>
      )}
      {begun && <Decline />}
      {spacesFirst && face}
    </>
  );
}

function SpaceInFull({ space, spot, outcome }: { space: Space; spot: string; outcome: Outcome }) {
  const { view, viewer, words } = useScene();
  const ways = remainingRecipes(view, space, viewer);
  const complete = isSpaceComplete(space);
  const held = space.elements.filter(({ color }) => color !== space.color);
  const unmixable = ways.length === 1 && space.elements.length === 0;
  return (
    <Piece
      spot={spot}
      label={wordSpace(words, space, ways, outcome)}
      className={styles.space}
      data-wide={ways.length > 2 || undefined}
    >
      <ElementIcon color={space.color} hollow={!complete} />
      <OutcomeSign outcome={outcome} />
      <span className={styles.ways}>
        {held.length > 0 && (
          <span>
            {held.map(({ color }, index) => (
              <ElementIcon key={index} color={color} />
            ))}
          </span>
        )}
        {unmixable && <i>{words.color(space.color)}</i>}
        {!unmixable &&
          ways.map((way, number) => (
            <span key={number}>
              {number > 0 ? <i>{words.t('table.or')}</i> : held.length > 0 && <i>+</i>}
              {way.map((color, index) => (
                <ElementIcon key={index} color={color} hollow />
              ))}
            </span>
          ))}
        {ways.length === 0 && <i>{words.t(complete ? 'table.complete' : 'table.blocked')}</i>}
      </span>
    </Piece>
  );
}
