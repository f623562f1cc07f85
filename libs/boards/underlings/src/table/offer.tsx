import { at } from '@turnstone/engine';
import { Emblem } from '@turnstone/ui';
import { clockwiseFrom, dragonOf, RING, sizeOf } from '@turnstone/underlings';
import type { Action, Place, View } from '@turnstone/underlings';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import * as art from '../art';
import { finishesEgg, spacesOf } from '../play/offers';
import { verbOf } from '../play/routes';
import { spots } from '../play/spots';
import { wordAction } from '../words/actions';
import styles from './offer.module.css';
import { Piece } from './piece';
import { useScene } from './scene';

const { ElementIcon } = art;

interface Props {
  action: Action;
  /** A picture over a word, that word alone, or the word over the whole phrase. */
  look: 'picture' | 'word' | 'phrase';
  className?: string | undefined;
}

/** A button that plays one action, and says which. */
export function Offer({ action, look, className }: Props) {
  const { view, names, words } = useScene();
  const { t } = words;
  const phrase = wordAction(words, names, action, view);
  const placing = action.type === 'place';
  const finishes = placing && view.decision && finishesEgg(view, view.decision.seat, action);
  const word = placing
    ? t('table.eggNumber', { number: action.slot + 1 })
    : t(`verb.${verbOf(action)}`);

  return (
    <Piece
      spot={spots.offer(action)}
      label={phrase}
      aria-label={`${word}: ${phrase}${finishes ? `, ${t('table.finishes')}` : ''}`}
      title={look === 'phrase' ? undefined : phrase}
      className={clsx(styles.offer, styles[look], className)}
      data-caption={undefined}
      data-finishes={finishes ? '' : undefined}
    >
      {look === 'picture' && <span>{pictureOf(view, action)}</span>}
      <b>
        {finishes && <art.Sign of="finish" />}
        {word}
      </b>
      {look === 'phrase' && <small>{phrase}</small>}
    </Piece>
  );
}

function pictureOf(view: View, action: Action): ReactNode {
  switch (action.type) {
    case 'take':
      return <ElementIcon color={action.color} />;
    case 'draw-random':
      return <art.BagArt />;
    case 'place': {
      const { color } = at(spacesOf(view, action), action.space);
      return (
        <>
          <ElementIcon color={action.color} />
          {color !== action.color && <ElementIcon color={color} hollow />}
        </>
      );
    }
    case 'stay':
      return action.at === 'ring' ? (
        <>
          <ElementIcon color={at(RING, action.index)} className={styles.origin} />
          <ElementIcon color={at(RING, clockwiseFrom(action.index))} />
        </>
      ) : (
        pictureOfPlace(view, action)
      );
    case 'rest':
      return (
        <>
          <span className={styles.origin}>{pictureOfPlace(view, action)}</span>
          <art.BreakRoomArt />
        </>
      );
    case 'choose-handler':
      return pictureOfPlace(view, action);
    case 'choose-rival':
      return (
        <>
          <Emblem seat={action.seat} />
          {sizeOf(at(view.players, action.seat).elements)}
        </>
      );
    default:
      return null;
  }
}

function pictureOfPlace(view: View, place: Place): ReactNode {
  switch (place.at) {
    case 'ready-room':
      return <art.ReadyRoomArt />;
    case 'break-room':
      return <art.BreakRoomArt />;
    case 'tower':
      return <art.TowerArt />;
    case 'ring':
      return <ElementIcon color={at(RING, place.index)} />;
    case 'incubator':
      return <art.EggArt dragon={dragonOf(place.dragon)} cracked />;
    case 'egg': {
      const card = at(view.ground, place.slot);
      return (
        <>
          {card.kind === 'egg' && <art.EggArt dragon={dragonOf(card.dragon)} />}
          {place.slot + 1}
        </>
      );
    }
  }
}
