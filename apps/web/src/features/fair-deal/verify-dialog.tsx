import { traceThrows, verifyDeal, type GameReplay } from '@turnstone/records';
import { Dialog, FormError, TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { Fragment, Suspense, useMemo, useState } from 'react';
import { useField } from '../../components';
import page from '../../components/sections.module.css';
import { WithMessages } from '../../games';
import styles from './fair-deal.module.css';
import { receiptAmong, receiptIn, receiptOf } from './receipts';
import { diceTexts } from './texts';
import { Throws } from './throws';

interface Props {
  replay: GameReplay;
  names: string[];
  /** Absent for a file. */
  tableId: string | undefined;
  /** Whether the user played this game, so that the seed which this browser sent must be in it. */
  played: boolean;
  onClose: () => void;
}

/** Recomputes the deal and the game here, in the browser. The server is asked nothing. */
export function VerifyDialog(props: Props) {
  if (!props.replay.game.diceIn) return <Findings {...props} />;
  return (
    <Suspense>
      <WithMessages of={diceTexts}>
        <Findings {...props} />
      </WithMessages>
    </Suspense>
  );
}

function Findings({ replay, names, tableId, played, onClose }: Props) {
  const t = useTranslations('fairDeal');
  const hasDice = replay.game.diceIn !== undefined;
  // Some sentences speak of cards, and have another form for dice.
  const all = useTranslations();
  const worded = (key: string, values?: Record<string, number>) =>
    all(`${hasDice ? 'fairDice' : 'fairDeal'}.${key}`, values);
  const { throws } = useMemo(() => traceThrows(replay), [replay]);
  const { commitment, secret, seats, branched } = replay.record;
  const [noted] = useState(() => {
    if (tableId) return played ? receiptOf(tableId) : undefined;
    return receiptAmong(
      commitment,
      seats.flatMap((seat) => ('seed' in seat && seat.seed) || []),
    );
  });
  const [pasted, pastedField] = useField();
  const receipt = useMemo(() => noted ?? receiptIn(pasted), [noted, pasted]);
  const verdict = useMemo(() => verifyDeal(replay, receipt), [replay, receipt]);
  const seeds = seats.flatMap((seat, index) =>
    'seed' in seat && seat.seed ? [[t('seedOf', { name: names[index] ?? '' }), seat.seed]] : [],
  );

  return (
    <Dialog title={worded('title')} onClose={onClose} focusTitle>
      {verdict.fair === false ? (
        <FormError>
          {(verdict.fault === 'position' ? worded : t)(`faults.${verdict.fault}`, {
            step: verdict.seq ?? 0,
          })}
        </FormError>
      ) : (
        <>
          <p role="status" className={verdict.fair ? page.done : undefined}>
            {verdict.fair
              ? worded('verified', {
                  draws: verdict.draws,
                  seeds: verdict.seeds,
                  throws: throws.length,
                })
              : t('otherRules', { draws: verdict.draws, ...verdict.unchecked })}
          </p>
          {hasDice && <Throws throws={throws} names={names} />}
          <p>{t(receipt ? 'witnessed' : 'notWitnessed')}</p>
          <p>
            {t('notChecked')} {branched && t('playedOn')}
          </p>
        </>
      )}
      {!noted && (
        <TextField
          label={t('receipt')}
          hint={t('receiptHint')}
          autoComplete="off"
          {...pastedField}
        />
      )}
      {pasted.trim() && !receipt && <FormError>{t('notAReceipt')}</FormError>}
      <p>{worded('notProven')}</p>
      <dl className={styles.values}>
        {[[t('commitment'), commitment], [t('secret'), secret], ...seeds].map(
          ([name, value], line) => (
            <Fragment key={line}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </Fragment>
          ),
        )}
      </dl>
    </Dialog>
  );
}
