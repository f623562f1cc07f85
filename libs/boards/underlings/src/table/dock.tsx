import { at, type Seat } from '@turnstone/engine';
import { Button, Emblem } from '@turnstone/ui';
import { claimantOf, COLORS, placingTurnsLeft, shortfallOf } from '@turnstone/underlings';
import type { Egg } from '@turnstone/underlings';
import { useMemo } from 'react';
import { ElementIcon } from '../art';
import { isAboutEgg } from '../play/offers';
import { kindOf, spots } from '../play/spots';
import { Area } from './area';
import styles from './dock.module.css';
import { handlersAt } from './huddle';
import { Offer } from './offer';
import { Piece } from './piece';
import { Rooms } from './rooms';
import { useCounts, useScene, type Scene } from './scene';
import { Star, suggestedProps } from './suggestion';

/** The viewer's own things and a turn's ordinary choices, large and always within reach. */
export function Dock({ seat }: { seat: Seat }) {
  const scene = useScene();
  const { view, words, names, play, orders } = scene;
  const hint = hintFor(scene, seat);
  const offers = play.docked.map(spots.offer);

  return (
    <Area
      label={words.t('table.dock')}
      className={styles.dock}
      data-dock
      data-active={play.marks.size > 0 || undefined}
    >
      <p className={styles.hint}>
        {hint ? (
          <span key={hint}>{hint}</span>
        ) : (
          <b key={seat}>
            <Emblem seat={seat} size="1.2em" /> <bdi>{at(names, seat)}</bdi>
          </b>
        )}
      </p>
      <Rooms seat={seat} className={styles.rooms} />
      <Tray seat={seat} />
      {/* Drawn afresh for each decision, so that no button slides to where another was. */}
      <div key={offers.join()} className={styles.offers} data-offers>
        {play.docked.map((action, index) => (
          <Offer key={offers[index]} action={action} look="picture" />
        ))}
        <Decline />
        {orders && view.decision?.seat !== seat && (
          <Button tone="quiet" className={styles.orders} onClick={orders.open}>
            {words.t('order.open', { count: orders.standing.length })}
          </Button>
        )}
      </div>
    </Area>
  );
}

/** A player's stored elements, each colour in its fixed place, and how many their eggs lack. */
export function Tray({ seat }: { seat: Seat }) {
  const { view, words } = useScene();
  const { elements } = at(useCounts().players, seat);
  const lacking = useMemo(() => {
    const eggs = view.ground.filter(
      (card, slot): card is Egg => card.kind === 'egg' && claimantOf(view, slot) === seat,
    );
    return shortfallOf(view, seat, eggs);
  }, [view, seat]);

  return (
    <div className={styles.tray}>
      {COLORS.map((color) => {
        const count = elements[color];
        const short = lacking.filter((other) => other === color).length;
        const lack =
          short > 0
            ? words.t('table.eggsLack', { elements: words.amount(color, short) })
            : undefined;
        const stored = words.t('table.stored', { elements: words.amount(color, count) });
        return (
          <Piece
            key={color}
            spot={spots.stored(seat, color)}
            label={lack ? `${stored}. ${lack}` : stored}
            title={lack}
            className={styles.element}
            data-none={(count === 0 && !lack) || undefined}
          >
            <ElementIcon color={color} hollow={count === 0} />
            <span key={`${count} ${short}`}>
              {count > 0 && <b>{count}</b>}
              {lack && <small>−{short}</small>}
            </span>
          </Piece>
        );
      })}
    </div>
  );
}

/** Passes, stops or declines, if the decision allows that. */
export function Decline() {
  const scene = useScene();
  const { view, words, play } = scene;
  const legal = play.marks.has(spots.decline);
  const suggested = suggestedProps(scene, spots.decline);
  if (!legal && !suggested) return null;
  const kind = view.decision?.kind;
  return (
    <Button
      className={styles.decline}
      aria-disabled={!legal}
      data-legal={legal ? 'decline' : undefined}
      onClick={() => play.press(spots.decline)}
      {...suggested}
    >
      {words.t(`button.${kind === 'place' ? 'pass' : kind === 'release-egg' ? 'decline' : 'stop'}`)}
      <Star />
    </Button>
  );
}

/** What to click next. The page's status line says what is being decided. */
function hintFor({ view, play, words: { t } }: Scene, seat: Seat): string | undefined {
  if (play.marks.size === 0) return undefined;
  const [held] = play.selection.map(kindOf);
  if (held === 'stored') return t('hint.which-space');
  if (held === 'space') return t('hint.which-element');

  switch (view.decision?.kind) {
    case 'move': {
      const ready = handlersAt(view, { at: 'ready-room' }, seat).some(({ mayMove }) => mayMove);
      if (ready) return t('hint.send');
      return play.actions.some(isAboutEgg) ? t('hint.move') : undefined;
    }
    case 'place': {
      const count = placingTurnsLeft(view, seat) + 1;
      return play.docked.length > 0 ? t('hint.place', { count }) : t('hint.nothing-fits');
    }
    default:
      return undefined;
  }
}
