import { Button } from '@turnstone/ui';
import { dragonOf, tableSizeOf, type Action, type Preview } from '@turnstone/underlings';
import { clsx } from 'clsx';
import { DragonArt, EggArt } from '../art';
import { spots } from '../play/spots';
import { useScene } from '../table/scene';
import { Star, suggestedProps } from '../table/suggestion';
import { variables } from '../table/variables';
import { wordEggs, wordLaterHatchings, wordOutlook } from '../words/chain';
import { wordEvent } from '../words/events';
import own from './chain-sheet.module.css';
import styles from './sheets.module.css';

/** Shows the chain reaction that an action would set off, and asks whether to go ahead. */
export function ChainSheet({ action, preview }: { action: Action; preview: Preview }) {
  const scene = useScene();
  const { view, words, names, play } = scene;
  const { t } = words;
  const { events, until, certain, possible, cutShort, everybodyLoses: loses } = preview;
  const inOrder = events.filter((event) => event.type === 'hatched-wild').map(({ slot }) => slot);
  const later = certain.filter((slot) => !inOrder.includes(slot));
  const dangerous = loses === 'yes' || loses === 'maybe';

  function markOf(slot: number) {
    if (possible.includes(slot)) return '?';
    return later.includes(slot) ? '!' : inOrder.indexOf(slot) + 1 || undefined;
  }

  return (
    <>
      {dangerous && (
        <p className={styles.warning} role="alert">
          {t(`chain.${loses}`)}
        </p>
      )}
      <p>{wordOutlook(words, view, preview).join(' ')}</p>
      <div
        className={clsx(styles.map, own.map)}
        style={variables({ columns: tableSizeOf(view).columns })}
        aria-hidden
      >
        {view.ground.map((card, slot) => {
          const mark = markOf(slot);
          const Art = certain.includes(slot) || card.kind === 'wild' ? DragonArt : EggArt;
          return (
            <span key={slot} data-hatches={mark}>
              {card.kind !== 'empty' && <Art dragon={dragonOf(card.dragon)} />}
              {mark && <b>{mark}</b>}
            </span>
          );
        })}
      </div>
      <ol className={clsx(styles.chain, own.steps)} tabIndex={0} aria-label={t('chain.steps')}>
        {events.map((event, index) => (
          <li key={index} data-hatches={event.type === 'hatched-wild' || undefined}>
            {wordEvent(words, names, event)}
          </li>
        ))}
        {until !== 'end' && <li data-unknown>{t(`chain.after-${until}`)}</li>}
        {wordLaterHatchings(words, view, later).map((line) => (
          <li key={line} data-hatches="!">
            {line}
          </li>
        ))}
        {/* These can be nearly all the eggs, which is too many to name above the map. */}
        {cutShort && possible.length > 0 && (
          <li data-unknown>
            {t('chain.not-ruled-out', { eggs: wordEggs(words, view, possible) })}
          </li>
        )}
      </ol>
      <div className={styles.buttons}>
        <Button onClick={play.cancel}>{t('chain.cancel')}</Button>
        <Button
          tone={dangerous ? 'danger' : 'primary'}
          data-legal="confirm"
          onClick={() => play.send(action)}
          {...suggestedProps(scene, spots.confirm)}
        >
          {t(loses === 'yes' ? 'chain.lose' : 'chain.confirm')}
          <Star />
        </Button>
      </div>
    </>
  );
}
