import { opponentOf } from '@turnstone/backgammon';
import { Button, useIsHydrated } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import type { CSSProperties, KeyboardEvent } from 'react';
import { BorneOff } from '../art/borne-off';
import { middleOf } from '../art/geometry';
import { Surface } from '../art/surface';
import { useMoving } from '../play/use-moving';
import { usePlay } from '../play/use-play';
import { Actions } from './actions';
import styles from './board.module.css';
import { Checkers } from './checkers';
import { DoublingCube } from './doubling-cube';
import { Arrows, LegalMarks, LitPoints, Traces } from './marks';
import { Menu } from './menu';
import { GameResult, Notices } from './notices';
import { Points } from './points';
import { flag, type Props } from './props';
import { Scoreboard } from './scoreboard';
import { Still } from './still';
import { Throws } from './throws';
import { useEnding } from './use-ending';
import { useGeometry } from './use-geometry';
import { useKeptFocus } from './use-kept-focus';
import { useNearSeat } from './use-near-seat';
import { useNotices } from './use-notices';
import { useSettings } from './use-settings';

/** Where the focus goes next. Never to a double or its answers, which a stray key must not give. */
const FOCUS_ORDER = ['[data-spot][data-suggested]', '[data-usual]', '[data-spot][data-legal]'];

export function Board(props: Props) {
  const t = useTranslations('backgammon.buttons');
  const { view, viewer, names, canAct, step, pointedAt, missed } = props;
  const isHydrated = useIsHydrated();
  const settings = useSettings();
  const near = useNearSeat(props);
  const { stage, geometry } = useGeometry(near, settings);
  const { ending, goOn } = useEnding(props);
  const { notices, said, say } = useNotices(step);
  const play = usePlay(view, props.suggested);
  const isOpen = canAct && view.phase === 'play' && !ending;
  const moving = useMoving({ play, geometry, isOpen, landsByHand: settings.landsByHand, say });
  const focus = useKeptFocus(FOCUS_ORDER);

  const board = ending?.board ?? play.making.draft.board;
  const drawn = { geometry, board };
  // An onlooker counts the points as the notation does, from the side of whoever is to play.
  const counter = viewer === 'spectator' ? view.turn : viewer;
  const isUntouched = !ending && play.making.steps.length === 0;
  const last = isUntouched ? view.recent.find(({ steps }) => steps.length > 0) : undefined;
  const wasMissed = missed?.some(({ type }) => type === 'played') && !play.advice;
  const played = pointedAt?.type === 'played' ? pointedAt : wasMissed ? last : undefined;

  function onKeyDown({ key }: KeyboardEvent) {
    if (key === 'Backspace' && isOpen && !isUntouched) moving.undo();
  }

  // On a large board the buttons lie between the points, in a half that has no dice in play.
  const actor = view.toAct[0] ?? view.turn;
  const free = geometry.half(view.phase === 'play' ? opponentOf(view.turn) : actor);
  const sizes = {
    '--checker': `${geometry.checker}px`,
    '--half': `${free.width}px`,
    '--aside': `${middleOf(free).x - geometry.width / 2}px`,
  } as CSSProperties;
  const { width, height } = geometry;

  return (
    <div className={styles.room} {...focus}>
      <div className={styles.table} style={sizes}>
        <div className={styles.head}>
          <Scoreboard {...props} board={board} near={near} />
          <Menu {...props} />
        </div>
        <div ref={stage} className={styles.stage} onKeyDown={onKeyDown}>
          {!isHydrated && <Still view={view} near={near} counter={counter} settings={settings} />}
          <div
            className={styles.case}
            hidden={!isHydrated}
            style={{ width, height }}
            data-upright={flag(geometry.upright)}
          >
            <svg className={styles.surface} aria-hidden>
              <Surface geometry={geometry} numberedFor={settings.numbered ? counter : undefined} />
            </svg>
            <svg aria-hidden>
              <LitPoints geometry={geometry} seat={view.turn} moving={moving} />
              <BorneOff {...drawn} />
            </svg>
            {!ending && <DoublingCube {...props} geometry={geometry} />}
            <Checkers {...drawn} step={step} turn={view.turn} held={moving.held} />
            <svg aria-hidden>
              {last && <Traces key={view.positionId} {...drawn} move={last} />}
              <LegalMarks {...drawn} seat={view.turn} moving={moving} />
              {played && <Arrows {...drawn} move={played} kind="played" />}
              {play.advice && (
                <Arrows
                  {...drawn}
                  move={{ seat: view.turn, steps: play.advice }}
                  kind="suggested"
                />
              )}
            </svg>
            <Points {...drawn} seat={counter} names={names} play={play} moving={moving} />
            {ending ? (
              <GameResult ending={ending} names={names} />
            ) : (
              <Throws {...props} geometry={geometry} play={play} isOpen={isOpen} />
            )}
            <Notices notices={notices} names={names} />
          </div>
        </div>
        <div
          className={styles.actions}
          data-ending={flag(!!ending)}
          data-unplaced={flag(!isHydrated)}
          onKeyDown={onKeyDown}
        >
          {ending ? (
            <Button tone="primary" data-legal={flag(canAct)} data-usual onClick={goOn}>
              {t('nextGame')}
            </Button>
          ) : (
            <Actions {...props} play={play} undo={moving.undo} />
          )}
        </div>
      </div>
      <p className="visually-hidden" aria-live="polite">
        <span key={said.times}>{said.text}</span>
      </p>
    </div>
  );
}
