import { Button } from '@turnstone/ui';
import { dragonOf, tableSizeOf, type Action, type Preview } from '@turnstone/underlings';
import { DragonArt, EggArt } from '../art';
import { wildChainOf } from '../play/foresight';
import { spots } from '../play/spots';
import { useScene } from '../table/scene';
import { Star, suggestedProps } from '../table/suggestion';
import { variables } from '../table/variables';
import { wordEvent } from '../words/events';
import styles from './sheets.module.css';

/** Shows the chain reaction that an action would set off, and asks whether to go ahead. */
export function ChainSheet({ action, preview }: { action: Action; preview: Preview }) {
  const scene = useScene();
  const { view, words, names, play } = scene;
  const { t } = words;
  const chain = wildChainOf(preview);
  const hatchings = chain.filter((event) => event.type === 'hatched-wild');
  const cutShort = preview.until === 'chance' && chain.length === preview.events.length;
  const loses = preview.everybodyLoses;

  return (
    <>
      {loses !== 'no' && (
        <p className={styles.warning} role="alert">
          {t(`chain.${loses}`)}
        </p>
      )}
      <div
        className={styles.map}
        style={variables({ columns: tableSizeOf(view).columns })}
        aria-hidden
      >
        {view.ground.map((card, slot) => {
          const order = hatchings.findIndex((event) => event.slot === slot) + 1;
          const Art = order > 0 || card.kind === 'wild' ? DragonArt : EggArt;
          return (
            <span key={slot} data-hatches={order > 0 || undefined}>
              {card.kind !== 'empty' && <Art dragon={dragonOf(card.dragon)} />}
              {order > 0 && <b>{order}</b>}
            </span>
          );
        })}
      </div>
      <ol className={styles.chain} tabIndex={0} aria-label={t('chain.title')}>
        {chain.map((event, index) => (
          <li key={index} data-hatches={event.type === 'hatched-wild' || undefined}>
            {wordEvent(words, names, event)}
          </li>
        ))}
        {cutShort && <li data-unknown>{t('chain.chance')}</li>}
      </ol>
      <div className={styles.buttons}>
        <Button onClick={play.cancel}>{t('chain.cancel')}</Button>
        <Button
          tone={loses === 'no' ? 'primary' : 'danger'}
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
