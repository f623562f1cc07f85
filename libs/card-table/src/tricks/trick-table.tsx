import type { Card, CardOrder, Play, ScoreRow, Suit, TrickView } from '@turnstone/cards';
import type { Seat, Typed } from '@turnstone/engine';
import type { BoardProps } from '@turnstone/ui';
import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRef, type ReactNode } from 'react';
import { SuitSign } from '../cards/signs';
import type { HeldCard } from '../hand/hand';
import { FlyingCards } from '../motion/flying-cards';
import type { Scoring } from '../scores/scores';
import { Felt } from '../table/felt';
import { useCardNames } from '../words/card-names';
import { Badge } from './badge';
import { Corners } from './corners';
import { DECK_SPOT, flightsBetween, laidSpot, type Received, type Scene } from './flights';
import { Pause } from './pause';
import type { Figure } from './plate';
import { seatSpot } from './seating';
import { Seats } from './seats';
import { GatheredTrick, LaidTrick } from './trick';
import styles from './trick-table.module.css';
import { useCardPlay } from './use-card-play';
import { useFinishedTrick } from './use-finished-trick';
import { usePause } from './use-pause';

/** What a game does before its tricks, such as passing or bidding. */
export interface OwnPhase {
  /** For the middle of the table, which is a container at least 180 × 176 or 370 × 100 px. */
  panel: ReactNode;
  /** What the cards in hand do meanwhile, if anything. */
  held?: (card: Card) => HeldCard;
  /** The spots in `panel` that the suggested action names. */
  suggested?: string[];
}

interface Props<Row extends ScoreRow> extends Omit<
  BoardProps<TrickView<Row>, Play, Typed, CardOrder>,
  'suggested'
> {
  /** Any of the game's actions. One that names a card marks it. */
  suggested?: (Typed & { card?: Card }) | undefined;
  /** The cards that the viewer could play to the trick as it stands. */
  playable: readonly Card[];
  /** Given while the game is in a phase of its own. */
  phase: OwnPhase | undefined;
  /** To be marked until the viewer plays. */
  received?: Received | undefined;
  scoring: Scoring<Row>;
  figuresOf: (seat: Seat) => Figure[];
  /** Two `Note`s. */
  notes: [ReactNode, ReactNode];
  /** Woven into the cloth. */
  suit: Suit;
}

/** The whole table of a trick-taking game for four. */
export function TrickTable<Row extends ScoreRow>(props: Props<Row>) {
  const { view, seatViews, names, canAct, over, step, phase, received, scoring } = props;
  const t = useTranslations('tricks.hand');
  const { bare } = useCardNames();
  const table = useRef<HTMLDivElement>(null);
  const finished = useFinishedTrick(view, step.events.length === 0);
  const { isPaused, goOn } = usePause(view, over ? [] : (props.recent ?? step.events));
  const cardPlay = useCardPlay({
    ...props,
    play(card) {
      finished.gather();
      props.onAction({ type: 'play', card });
    },
  });

  const held = (card: Card): HeldCard => ({
    ...(received?.cards.includes(card) && {
      'aria-label': t('received', { card: bare(card) }),
      children: <Badge Icon={Plus} />,
    }),
    ...(phase?.held ?? cardPlay.held)(card),
  });

  function endPause() {
    finished.gather();
    goOn();
  }

  const trick = finished.shown ?? view.trick;
  const faceUp = seatViews?.flatMap(({ hand }) => hand) ?? view.hand;
  const scene: Scene = { ...view, trick, faceUp, received };
  const showsPause = isPaused && !finished.shown;
  const suggestedCard = props.suggested?.card ? [props.suggested.card] : [];

  return (
    <div className={styles.box} data-open={seatViews && ''}>
      <Felt
        ref={table}
        className={styles.table}
        data-trick-table
        data-watched={view.seat === null && !seatViews ? '' : undefined}
        data-paused={showsPause ? '' : undefined}
        pointedAt={(props.pointedAt ? [props.pointedAt] : (props.missed ?? [])).flatMap(touchedBy)}
        suggested={[...suggestedCard, ...(phase?.suggested ?? [])]}
        onClick={isPaused ? endPause : undefined}
      >
        <FlyingCards scene={scene} flightsBetween={flightsBetween} step={step} table={table}>
          <Seats {...props} sides={scoring.sides} held={held} />
          <div className={styles.middle}>
            <svg viewBox="-12 -12 24 24" className={styles.weave} data-spot={DECK_SPOT} aria-hidden>
              <SuitSign suit={props.suit} x={0} y={0} size={20} fill="currentColor" />
            </svg>
            {finished.gathered && <GatheredTrick trick={finished.gathered} viewer={view.seat} />}
            <LaidTrick trick={trick} viewer={view.seat} names={names} />
            {!isPaused && !finished.shown && !over && phase?.panel}
            {cardPlay.remark && (
              <p key={cardPlay.remark} className={styles.remark}>
                {cardPlay.remark}
              </p>
            )}
          </div>
          {showsPause && <Pause {...{ view, names, scoring, canAct, goOn }} />}
          <div className={styles.firstNote}>{props.notes[0]}</div>
          <div className={styles.secondNote}>{props.notes[1]}</div>
          <Corners view={view} names={names} scoring={scoring} />
        </FlyingCards>
      </Felt>
    </div>
  );
}

/** An event of any game marks the seat and the cards that it names. */
function touchedBy(event: Typed & { seat?: Seat; card?: Card; cards?: readonly Card[] }): string[] {
  const { type, seat, card, cards = [] } = event;
  if (type === 'played' && card && seat !== undefined) return [seatSpot(seat), laidSpot(card)];
  return seat === undefined ? [] : [seatSpot(seat), ...cards];
}
