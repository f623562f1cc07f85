import { at } from '@turnstone/engine';
import { Emblem, seatColor } from '@turnstone/ui';
import { claimantOf, dragonOf, isSpaceComplete, tableSizeOf } from '@turnstone/underlings';
import type { Dragon, Slot } from '@turnstone/underlings';
import { memo, type DOMAttributes } from 'react';
import { EggArt, NestArt, Sign, TemperatureIcon } from '../art';
import { EffectSigns } from '../cards/effect-signs';
import { Hatchling } from '../cards/hatchling';
import { cardOffers } from '../play/offers';
import { spots } from '../play/spots';
import { wordEffects } from '../words/effects';
import { wordSlot, wouldHatchWild } from '../words/eggs';
import type { Vocabulary } from '../words/vocabulary';
import { Area } from './area';
import { Glance, useGlance } from './glance';
import styles from './ground.module.css';
import { Handlers } from './huddle';
import { Offer } from './offer';
import { Piece } from './piece';
import { useScene } from './scene';
import { Spaces, useFingerSized } from './spaces';
import { variables } from './variables';

export function Ground() {
  const { view, words, play } = useScene();
  const { columns, rows } = tableSizeOf(view);
  const [glanced, glanceProps] = useGlance();
  return (
    <Area label={words.t('table.ground')} className={styles.ground}>
      <ul className={styles.slots} style={variables({ columns, rows })} data-rows={rows}>
        {view.ground.map((card, slot) => (
          <Card key={slot} card={card} slot={slot} glanceProps={glanceProps} />
        ))}
      </ul>
      {glanced !== undefined && !play.sheet && <Glance key={glanced} slot={glanced} />}
    </Area>
  );
}

interface CardProps {
  card: Slot;
  slot: number;
  glanceProps: (slot: number) => DOMAttributes<Element>;
}

/** A click on a card only ever opens it. What can be done with its egg has buttons of its own. */
const Card = memo(function Card({ card, slot, glanceProps }: CardProps) {
  const scene = useScene();
  const { view, play } = scene;
  const fingerSized = useFingerSized();
  const claimant = claimantOf(view, slot);
  const dragon = card.kind === 'empty' ? undefined : dragonOf(card.dragon);
  const spaces = card.kind === 'egg' ? card.spaces : [];
  const offers = cardOffers(play.actions, slot);
  const onCard = fingerSized ? undefined : offers[0];
  const inSheet = [
    ...offers.filter((action) => action !== onCard).map(spots.offer),
    ...(fingerSized ? spaces.map((_, space) => spots.space(slot, space)) : []),
  ];

  return (
    <li
      className={styles.slot}
      style={claimant === undefined ? undefined : variables({ owner: seatColor(claimant) })}
      data-kind={card.kind}
      data-claimed={claimant !== undefined || undefined}
      {...glanceProps(slot)}
    >
      <Piece
        spot={spots.slot(slot)}
        label={wordSlot(scene, slot)}
        sheet={dragon && { of: 'card', dragon: dragon.id }}
        holds={inSheet}
        className={styles.card}
      >
        <span key={`${card.kind} ${dragon?.id ?? ''}`} className={styles.face}>
          <span className={styles.art}>
            {!dragon && <NestArt />}
            {dragon && card.kind === 'egg' && (
              <EggArt dragon={dragon} cracked={spaces.every(isSpaceComplete)} />
            )}
            {dragon && card.kind === 'wild' && <Hatchling id={dragon.id} />}
            <Handlers place={{ at: 'egg', slot }} className={styles.handler} />
          </span>
          {dragon && (
            <Print
              words={scene.words}
              dragon={dragon}
              number={slot + 1}
              isEgg={card.kind === 'egg'}
            />
          )}
          <Finishers slot={slot} />
        </span>
      </Piece>
      {onCard && <Offer key={onCard.type} action={onCard} look="word" className={styles.offer} />}
      {card.kind === 'egg' && (
        <Spaces key={card.dragon} egg={card} slot={slot} className={styles.spaces} />
      )}
    </li>
  );
});

interface PrintProps {
  words: Vocabulary;
  dragon: Dragon;
  number: number;
  isEgg: boolean;
}

/** What is printed on a card. The style sheet picks what there is room for. */
const Print = memo(function Print({ words, dragon, number, isEgg }: PrintProps) {
  const { t } = words;
  return (
    <>
      <span className={styles.name}>
        <small>{number}</small> <span>{words.dragon(dragon.id)}</span>
      </span>
      {isEgg ? (
        <span className={styles.points}>
          <TemperatureIcon temperature={dragon.temperature} />
          {dragon.points}
        </span>
      ) : (
        <span className={styles.points} data-hatchling>
          {t('table.wild')}
        </span>
      )}
      <span className={styles.traits} data-traits>
        {isEgg && (
          <>
            <span>
              <Sign of={dragon.family} ringed />
              <small>{t(`family.${dragon.family}`)}</small>
            </span>
            <span className={styles.domestic}>
              <EffectSigns effects={dragon.domestic} />
            </span>
          </>
        )}
        <span className={styles.wild}>
          <EffectSigns effects={dragon.wild} />
        </span>
      </span>
      <span className={styles.effects}>
        {isEgg && <span>{wordEffects(words, dragon.domestic)}</span>}
        <span>
          <b>{t('table.wild')} ·</b> {wordEffects(words, dragon.wild)}
        </span>
      </span>
    </>
  );
});

/** More emblems than this would hide the egg. Its card names everybody. */
const MOST_EMBLEMS = 2;

/** Who can finish the egg: under a flag, or under a warning if it would hatch wild. */
function Finishers({ slot }: { slot: number }) {
  const { view, viewer, finishers } = useScene();
  const seats = at(finishers, slot).toSorted(
    (one, other) => Number(other === viewer) - Number(one === viewer),
  );
  if (seats.length === 0) return null;
  const sign = wouldHatchWild(view, slot) ? 'danger' : 'finish';
  return (
    <span key={seats.join()} className={styles.finishers} data-finishers={sign}>
      <Sign of={sign} />
      {seats.slice(0, MOST_EMBLEMS).map((seat) => (
        <Emblem key={seat} seat={seat} size="1.1em" />
      ))}
      {seats.length > MOST_EMBLEMS && '+'}
    </span>
  );
}
