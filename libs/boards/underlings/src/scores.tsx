import { at } from '@turnstone/engine';
import { Emblem } from '@turnstone/ui';
import {
  BALANCE_BONUS,
  dragonOf,
  hasBalanceBonus,
  scoresOf,
  type View,
} from '@turnstone/underlings';
import { DragonArt } from './art';
import { Balance, wordBalance } from './cards/balance';
import styles from './scores.module.css';
import { wordProspects } from './words/standing';
import { useVocabulary } from './words/vocabulary';

interface Props {
  view: View;
  names: string[];
  /** Adds what each player has coming. */
  underWay?: boolean;
}

export function Scores({ view, names, underWay }: Props) {
  const words = useVocabulary();
  const { t } = words;
  const withBonus = hasBalanceBonus(view);
  const ranked = scoresOf(view)
    .map((score, seat) => ({ ...score, seat }))
    .sort((one, other) => other.total - one.total);

  return (
    <div className={styles.scores}>
      {view.ending && <p>{t(`ending.${view.ending}`)}</p>}
      <table>
        <thead>
          <tr>
            {['player', 'points', ...(withBonus ? ['bonus'] : []), 'total'].map((column) => (
              <th key={column} scope="col">
                {t(`scores.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranked.map(({ seat, points, balance, bonus, total }) => (
            <tr key={seat}>
              <th scope="row">
                <span className={styles.name}>
                  <Emblem seat={seat} size={20} />
                  {at(names, seat)}
                </span>
                {underWay &&
                  wordProspects(words, at(view.players, seat)).map((line) => (
                    <small key={line}>{line}</small>
                  ))}
                <span className={styles.dragons}>
                  {at(view.players, seat).dragons.map((id) => {
                    const dragon = dragonOf(id);
                    const label = `${words.dragon(id)}, ${t('points', { count: dragon.points })}`;
                    return (
                      <span key={id} role="img" aria-label={label} title={label}>
                        <DragonArt dragon={dragon} />
                        {dragon.points}
                      </span>
                    );
                  })}
                </span>
              </th>
              <td>{points}</td>
              {withBonus && (
                <td>
                  <span className={styles.bonus}>
                    {bonus}
                    <Balance balance={balance} />
                    <span className="visually-hidden">({wordBalance(words, balance)})</span>
                  </span>
                </td>
              )}
              <td className={styles.total}>{view.ending === 'overrun' ? <s>{total}</s> : total}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {withBonus && <small>{t('scores.rule', BALANCE_BONUS)}</small>}
    </div>
  );
}
