import { at } from '@turnstone/engine';
import { useTranslations } from 'next-intl';
import { CheckerIcon } from '../art/checker';
import { DieIcon } from '../art/dice';
import { useHowWon } from '../words/wording';
import styles from './notices.module.css';
import type { Ending } from './use-ending';
import type { Notice } from './use-notices';

/** A screen reader has heard these already. */
export function Notices({ notices, names }: { notices: Notice[]; names: string[] }) {
  const t = useTranslations('backgammon.dice');
  return (
    <div key={JSON.stringify(notices)} className={styles.notices} aria-hidden>
      {notices.map((notice, index) =>
        'text' in notice ? (
          <p key={index}>{notice.text}</p>
        ) : (
          <p key={index} data-blocked>
            {notice.dice.map((value, die) => (
              <DieIcon key={die} seat={notice.seat} value={value} />
            ))}
            <span>{t('blocked', { name: at(names, notice.seat) })}</span>
          </p>
        ),
      )}
    </div>
  );
}

/** How the last game ended, over its final position. */
export function GameResult({ ending, names }: { ending: Ending; names: string[] }) {
  const t = useTranslations('backgammon');
  const howWon = useHowWon();
  const { winner, points } = ending;
  return (
    <div className={styles.result} data-result>
      <CheckerIcon seat={winner} />
      <strong>{t('result.wins', { name: at(names, winner), points })}</strong>
      <span>{howWon(ending)}</span>
    </div>
  );
}
