import { dragonOf, isSpaceComplete, remainingRecipes } from '@turnstone/underlings';
import type { DragonId, Space } from '@turnstone/underlings';
import { ElementIcon } from '../art';
import { CardFace } from '../cards/card';
import { spots } from '../play/spots';
import { Decline, Tray } from '../table/dock';
import { Piece } from '../table/piece';
import { useScene } from '../table/scene';
import { wordSpace } from '../words/spaces';
import styles from './sheets.module.css';

/** A card in full. While it is an egg, its spaces are large enough to be played by touch. */
export function CardSheet({ id }: { id: DragonId }) {
  const { view, viewer, play } = useScene();
  const slot = view.ground.findIndex((card) => card.kind === 'egg' && card.dragon === id);
  const card = view.ground[slot];
  const { decision } = view;
  const placing = decision?.kind === 'place' || decision?.kind === 'place-more';
  const begun = decision && 'slot' in decision && decision.slot === slot;

  return (
    <>
      {card?.kind === 'egg' && (
        <div className={styles.spaces}>
          {card.spaces.map((space, index) => (
            <SpaceInFull key={index} space={space} spot={spots.space(slot, index)} />
          ))}
        </div>
      )}
      {card && placing && decision.seat === viewer && (
        <div className={styles.tray}>
          <Tray seat={decision.seat} />
        </div>
      )}
      {begun && play.marks.has(spots.decline) && <Decline />}
      <CardFace dragon={dragonOf(id)} />
    </>
  );
}

function SpaceInFull({ space, spot }: { space: Space; spot: string }) {
  const { view, viewer, words } = useScene();
  const ways = remainingRecipes(view, space, viewer);
  const complete = isSpaceComplete(space);
  const held = space.elements.filter(({ color }) => color !== space.color);
  const unmixable = ways.length === 1 && space.elements.length === 0;
  return (
    <Piece
      spot={spot}
      label={wordSpace(words, space, ways)}
      className={styles.space}
      data-wide={ways.length > 2 || undefined}
    >
      <ElementIcon color={space.color} hollow={!complete} />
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
