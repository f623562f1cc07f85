import { at, type Seat } from '@turnstone/engine';
import { dragonOf, hasBalanceBonus, scoresOf, type DragonId } from '@turnstone/underlings';
import { DeckArt, Sign } from '../art';
import { wordBalance } from '../cards/balance';
import { CardFace } from '../cards/card';
import { spots } from '../play/spots';
import { handlersAt } from '../table/huddle';
import { Piece } from '../table/piece';
import { effectsInForce } from '../table/progress';
import { ROOMS } from '../table/rooms';
import { useScene } from '../table/scene';
import { wordEffects } from '../words/effects';
import { wordProspects, wordScore } from '../words/standing';
import { useWording } from '../words/wording';
import styles from './sheets.module.css';

export function PlayerSheet({ seat }: { seat: Seat }) {
  const { view, words } = useScene();
  const { t } = words;
  const player = at(view.players, seat);
  const { elements, dragons, incubator, boons } = player;
  const score = at(scoresOf(view), seat);
  return (
    <>
      <Task />
      <ul className={styles.facts}>
        <li>
          {wordScore(words, score)}
          {hasBalanceBonus(view) && `, ${wordBalance(words, score.balance)}`}
        </li>
        {wordProspects(words, player).map((line) => (
          <li key={line}>{line}</li>
        ))}
        <li>{t('table.stored', { elements: words.elements(elements) })}</li>
        {ROOMS.map(([place]) => (
          <li key={place.at}>
            {t(`table.${place.at}`)},{' '}
            {t('table.handlers', { count: handlersAt(view, place, seat).length })}
          </li>
        ))}
        {boons.map((boon) => (
          <li key={boon}>{wordEffects(words, dragonOf(boon).domestic)}</li>
        ))}
      </ul>
      {incubator.length > 0 && <h3>{t('table.incubator')}</h3>}
      {incubator.map(({ dragon, due }) => (
        <Card key={dragon} id={dragon} note={t('table.due', { due })} />
      ))}
      <h3>{t('table.dragons')}</h3>
      {dragons.length === 0 && <p>{t('table.none')}</p>}
      {dragons.map((dragon) => (
        <Card key={dragon} id={dragon} />
      ))}
    </>
  );
}

/** The cards that the viewer may look at, and the lasting effects in force. */
export function DeckSheet() {
  const { view, words } = useScene();
  const lasting = effectsInForce(view);
  return (
    <>
      <Task />
      {view.peek.length === 0 && <DeckArt className={styles.deck} />}
      {view.peek.map((dragon, depth) => (
        <Card key={dragon} id={dragon} note={String(depth + 1)} />
      ))}
      {lasting.length > 0 && <h3>{words.t('table.inForce')}</h3>}
      {lasting.map((kind) => (
        <p key={kind}>
          <Sign of={kind} /> {words.t(`lasting.${kind}`)}
        </p>
      ))}
    </>
  );
}

/** A dialog covers the status line, so it repeats what a card is being chosen for. */
function Task() {
  const { view, viewer, names, play } = useScene();
  const wording = useWording(names, viewer);
  if (play.marks.size === 0 || !view.decision || !('dragon' in view.decision)) return null;
  return <p className={styles.task}>{wording.prompt(view)}</p>;
}

function Card({ id, note }: { id: DragonId; note?: string }) {
  const { words, play } = useScene();
  const dragon = dragonOf(id);
  const name = words.dragon(id);
  const spot = spots.dragon(id);
  return (
    <div className={styles.card}>
      <p>
        <b>{name}</b> {note}
      </p>
      <CardFace dragon={dragon} />
      {(play.marks.has(spot) || play.suggestions.has(spot)) && (
        <Piece spot={spot} label={`${name}, ${words.t('points', { count: dragon.points })}`} />
      )}
    </div>
  );
}
