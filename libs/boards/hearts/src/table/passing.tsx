import { FittedFace, legality, pieces, useCardNames, type HeldCard } from '@turnstone/card-table';
import { Badge, Panel, type OwnPhase } from '@turnstone/card-table/tricks';
import type { Card, CardOrder } from '@turnstone/cards';
import { at, range } from '@turnstone/engine';
import { limits, receiverOf, type Action, type Event, type View } from '@turnstone/hearts';
import { Button, type BoardProps } from '@turnstone/ui';
import { clsx } from 'clsx';
import { ArrowLeft, ArrowRight, ArrowUp, Check } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState } from 'react';
import styles from './passing.module.css';

type Props = BoardProps<View, Action, Event, CardOrder>;

/**
 * The rules take one card at a time, and for good. So the cards are chosen here, where a player may
 * change their mind, and are then sent one after another.
 */
export function usePassing(props: Props): OwnPhase | undefined {
  const { view, canAct, suggested, inPuzzle } = props;
  const [draft, setDraft] = useState<{ deal: number; cards: Card[] }>();
  const send = useSending(props);
  if (view.phase !== 'passing') return undefined;

  const wanted = limits.pass - view.passed.length;
  const drafted = draft?.deal === view.deal ? draft.cards : [];
  const chosen = drafted.filter((card) => view.hand.includes(card)).slice(0, wanted);
  const isReady = canAct && chosen.length === wanted;

  function pick(card: Card) {
    const choose = (cards: Card[]) => setDraft({ deal: view.deal, cards });
    if (chosen.includes(card)) choose(chosen.filter((other) => other !== card));
    // A hint and a puzzle are about one decision, and the next can't be asked until it is made.
    else if (inPuzzle || card === suggested?.card) send([card]);
    // One card too many takes the place of the first.
    else choose([...chosen, card].slice(-wanted));
  }

  const held = (card: Card): HeldCard => ({
    className: styles.held,
    'aria-pressed': chosen.includes(card),
    'aria-disabled': !canAct,
    ...(canAct && !isReady && !chosen.includes(card) && legality(true)),
    children: chosen.includes(card) && <Badge Icon={Check} />,
    onClick: () => canAct && pick(card),
  });

  return {
    held,
    panel: <Tray {...props} chosen={chosen} onPass={isReady ? () => send(chosen) : undefined} />,
  };
}

/** Sends each card once the one before is confirmed. A refusal leaves the rest unsent. */
function useSending({ view, canAct, onAction }: Props): (cards: Card[]) => void {
  const queue = useRef<Card[]>([]);
  function send(cards: Card[]) {
    queue.current = cards;
    if (cards[0]) onAction({ type: 'pass', card: cards[0] });
  }
  useEffect(() => {
    const [sent, ...rest] = queue.current;
    if (view.phase !== 'passing') queue.current = [];
    else if (sent && canAct && view.passed.includes(sent)) send(rest);
  });
  return send;
}

const arrows = { left: ArrowLeft, right: ArrowRight, across: ArrowUp, none: ArrowUp };

function Tray(props: Props & { chosen: Card[]; onPass: (() => void) | undefined }) {
  const { view, names, chosen, onPass } = props;
  const { seat, direction, passed } = view;
  const t = useTranslations('hearts.passing');
  const { bare } = useCardNames();
  const isDone = passed.length === limits.pass;
  const Icon = isDone ? Check : arrows[direction];
  const cards = [...passed, ...chosen];
  if (seat === null) return <p className={styles.sign}>{t('all', { direction })}</p>;

  const title = t('to', { name: at(names, receiverOf(seat, direction)) });
  return (
    <Panel aria-label={title} className={styles.tray}>
      <p className={styles.title}>{title}</p>
      <div className={styles.places}>
        {range(limits.pass).map((place) => {
          const card = cards[place];
          return (
            <div key={place} className={clsx(pieces.card, pieces.place)}>
              {card && (
                <div role="img" aria-label={bare(card)} className={pieces.card}>
                  <FittedFace card={card} />
                </div>
              )}
            </div>
          );
        })}
      </div>
      <Button tone="primary" onClick={onPass} {...legality(onPass !== undefined)}>
        <span key={String(isDone)} className={styles.caption}>
          <Icon size="1.3em" aria-hidden />
          {isDone ? t('passed') : t('pass', { direction })}
        </span>
      </Button>
    </Panel>
  );
}
