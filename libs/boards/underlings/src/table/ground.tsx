import { at } from '@turnstone/engine';
import { seatColor } from '@turnstone/ui';
import { claimantOf, dragonOf, isSpaceComplete, tableSizeOf } from '@turnstone/underlings';
import type { Slot } from '@turnstone/underlings';
import { EggArt, NestArt, TemperatureIcon } from '../art';
import { Hatchling } from '../cards/hatchling';
import { spots } from '../play/spots';
import { wordEffects } from '../words/effects';
import { Area } from './area';
import styles from './ground.module.css';
import { Handlers } from './huddle';
import { Piece } from './piece';
import { useScene, type Scene } from './scene';
import { Spaces, useFingerSized } from './spaces';
import { variables } from './variables';

export function Ground() {
  const { view, words } = useScene();
  const { columns, rows } = tableSizeOf(view);
  return (
    <Area label={words.t('table.ground')} className={styles.ground}>
      <ul className={styles.slots} style={variables({ columns, rows })} data-rows={rows}>
        {view.ground.map((card, slot) => (
          <Card key={slot} card={card} slot={slot} />
        ))}
      </ul>
    </Area>
  );
}

function Card({ card, slot }: { card: Slot; slot: number }) {
  const scene = useScene();
  const { view, words, play } = scene;
  const fingerSized = useFingerSized();
  const claimant = claimantOf(view, slot);
  const dragon = card.kind === 'empty' ? undefined : dragonOf(card.dragon);
  const sheet = dragon && ({ of: 'card', dragon: dragon.id } as const);
  const spaces = card.kind === 'egg' ? card.spaces : [];

  return (
    <li
      className={styles.slot}
      style={claimant === undefined ? undefined : variables({ owner: seatColor(claimant) })}
      data-kind={card.kind}
      data-claimed={claimant !== undefined || undefined}
    >
      <Piece
        spot={spots.slot(slot)}
        label={describe(scene, card, slot)}
        sheet={sheet}
        holds={fingerSized ? spaces.map((_, space) => spots.space(slot, space)) : []}
        className={styles.card}
      >
        <span key={`${card.kind} ${dragon?.id ?? ''}`} className={styles.face}>
          {dragon && (
            <span className={styles.name}>
              <small>{slot + 1}</small> {words.dragon(dragon.id)}
            </span>
          )}
          <span className={styles.art}>
            {!dragon && <NestArt />}
            {dragon && card.kind === 'egg' && (
              <EggArt dragon={dragon} cracked={spaces.every(isSpaceComplete)} />
            )}
            {dragon && card.kind === 'wild' && <Hatchling id={dragon.id} />}
            <Handlers place={{ at: 'egg', slot }} className={styles.handler} />
          </span>
          {card.kind === 'wild' && (
            <span className={styles.wild} data-hatchling>
              {words.t('table.wild')}
            </span>
          )}
          {dragon && (
            <span className={styles.effects}>
              {card.kind === 'egg' && <span>{wordEffects(words, dragon.domestic)}</span>}
              <span>
                <b>{words.t('table.wild')} ·</b> {wordEffects(words, dragon.wild)}
              </span>
            </span>
          )}
        </span>
      </Piece>
      {card.kind === 'egg' && (
        <Spaces key={card.dragon} egg={card} slot={slot} className={styles.spaces} />
      )}
      {dragon && (
        <button
          type="button"
          className={styles.corner}
          aria-label={words.t('table.about', { dragon: words.dragon(dragon.id) })}
          onClick={() => play.show(sheet)}
        >
          <span key={dragon.id}>
            <TemperatureIcon temperature={dragon.temperature} />
            {dragon.points}
          </span>
        </button>
      )}
    </li>
  );
}

function describe({ view, words, names }: Scene, card: Slot, slot: number): string {
  const { t } = words;
  if (card.kind === 'empty') return t('table.empty');
  const dragon = words.dragon(card.dragon);
  if (card.kind === 'wild') return `${t('table.wild')}, ${dragon}`;

  const { points, temperature } = dragonOf(card.dragon);
  const claimant = claimantOf(view, slot);
  return [
    t('table.egg', { number: slot + 1, dragon }),
    t('points', { count: points }),
    t(`temperature.${temperature}`),
    claimant === undefined
      ? t('table.unclaimed')
      : t('table.claimed', { name: at(names, claimant) }),
    t('table.filled', {
      done: card.spaces.filter(isSpaceComplete).length,
      all: card.spaces.length,
    }),
  ].join(', ');
}
