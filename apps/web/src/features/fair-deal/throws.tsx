import { FACES, type Throw } from '@turnstone/records';
import { useFormatter, useTranslations } from 'next-intl';
import { useState } from 'react';
import styles from './fair-deal.module.css';

interface Props {
  throws: Throw[];
  names: string[];
}

const faces = Array.from({ length: FACES }, (_, index) => index + 1);

/** How the dice were made, how they fell, and the sum behind each one. */
export function Throws({ throws, names }: Props) {
  const t = useTranslations('fairDice');
  const [isListed, setListed] = useState(false);
  return (
    <>
      <p>{t('how')}</p>
      <Tally throws={throws} names={names} />
      <p>{t('expected')}</p>
      <details
        className={styles.commitment}
        onToggle={({ currentTarget }) => setListed(currentTarget.open)}
      >
        <summary>{t('every')}</summary>
        <p>{t('method')}</p>
        {isListed && <Workings throws={throws} names={names} />}
      </details>
    </>
  );
}

function Tally({ throws, names }: Props) {
  const t = useTranslations('fairDice');
  return (
    <table className={styles.tally}>
      <caption>{t('tally')}</caption>
      <thead>
        <tr>
          {[t('player'), ...faces, t('doubles')].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {names.map((name, seat) => {
          const own = throws.map(({ dice }) =>
            dice.filter((die) => die.seat === seat).map(({ face }) => face),
          );
          const pairs = own.filter(({ length }) => length === 2);
          const doubles = pairs.filter(([one, other]) => one === other);
          return (
            <tr key={seat}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {faces.map((face) => (
                <td key={face}>{own.flat().filter((shown) => shown === face).length}</td>
              ))}
              <td>{t('doublesOf', { doubles: doubles.length, pairs: pairs.length })}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Workings({ throws, names }: Props) {
  const t = useTranslations('fairDice');
  const format = useFormatter();
  return (
    <ol className={styles.throws}>
      {throws.map(({ seq, dice }, index) => (
        <li key={index}>
          <strong>
            {t('step', { step: seq })}
            {[...new Set(dice.map(({ seat }) => seat))].map((seat) => (
              <span key={seat}>
                {' · '}
                <bdi>{names[seat]}</bdi>{' '}
                {dice
                  .filter((die) => die.seat === seat)
                  .map(({ face }) => face)
                  .join('–')}
              </span>
            ))}
          </strong>
          {dice.map(({ draw, number, face }) => (
            <small key={draw}>
              {t('draw', { draw, number: format.number(number), remainder: face - 1, face })}
            </small>
          ))}
        </li>
      ))}
    </ol>
  );
}
