import { at } from '@turnstone/engine';
import { Emblem } from '@turnstone/ui';
import { limits, type View } from '@turnstone/up-and-down';
import { useTranslations } from 'next-intl';
import styles from './scores.module.css';

export function Scores({ view, names }: { view: View; names: string[] }) {
  const t = useTranslations('upAndDown');
  return (
    <div className={styles.scores}>
      {view.ending && <p>{t(`ending.${view.ending}`, { turns: limits.idleTurns })}</p>}
      <table>
        <caption>{t('scores.caption')}</caption>
        <thead>
          <tr>
            {['player', 'hand', 'stack', 'total'].map((column) => (
              <th key={column} scope="col">
                {t(`scores.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.players.map(({ handCount, stackCount }, seat) => (
            <tr key={seat}>
              <th scope="row">
                <span className={styles.player}>
                  <Emblem seat={seat} />
                  <bdi>{at(names, seat)}</bdi>
                </span>
              </th>
              <td>{handCount}</td>
              <td>{stackCount}</td>
              <td className={styles.total}>{handCount + stackCount}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
