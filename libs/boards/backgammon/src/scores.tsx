import { ofSeat, type View } from '@turnstone/backgammon';
import { at } from '@turnstone/engine';
import { useTranslations } from 'next-intl';
import { CheckerIcon } from './art/checker';
import { SEATS } from './art/surface';
import styles from './scores.module.css';
import { useHowWon } from './words/wording';

/** The match's score, and each of its games. */
export function Scores({ view, names }: { view: View; names: string[] }) {
  const t = useTranslations('backgammon.result');
  const howWon = useHowWon();
  return (
    <div className={styles.scores}>
      <table>
        <caption>{t('goal', { length: view.options.length })}</caption>
        <tbody>
          {SEATS.map((seat) => (
            <tr key={seat}>
              <th scope="row">
                <CheckerIcon seat={seat} /> <bdi>{at(names, seat)}</bdi>
              </th>
              <td>{ofSeat(view.score, seat)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <ol aria-label={t('games')}>
        {view.results.map((result, game) => (
          <li key={game}>
            <b>{t('wins', { name: at(names, result.winner), points: result.points })}</b> ·{' '}
            {howWon(result)}
          </li>
        ))}
      </ol>
    </div>
  );
}
