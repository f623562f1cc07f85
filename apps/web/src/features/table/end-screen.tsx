import { outcomesOf, type Result } from '@turnstone/contracts';
import { Button, buttonClass, Dialog, Emblem, FormError } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';
import Link from 'next/link';
import { useEffect, useState } from 'react';
import { api, useMutation, useSession } from '../../data';
import { playAgain } from '../fair-deal';
import { useGoToTable } from '../new-table';
import { RatingChanges } from '../ratings';
import { isPlayedOut, useResultText } from '../table-summary';
import { BackToStandings } from './back-to-standings';
import type { TableContext } from './table-context';
import styles from './table.module.css';
import { useRematchOffer } from './use-rematch-offer';

interface Props {
  context: TableContext;
  result: Result;
  onTv: boolean;
  /** Whether the game has just ended before the reader's eyes. */
  isNew: boolean;
  onClose: () => void;
}

export function EndScreen(props: Props) {
  const t = useTranslations();
  const format = useFormatter();
  const { result, context } = props;
  const { table, names, kit, own } = context;
  const finished = useAnimationsFinished();
  const resultText = useResultText(table.sides, names, table.viewer);
  const { go, busy, errorText } = useGoToTable();

  const { user } = useSession();
  const rematch = useRematchOffer(table);
  const decline = useMutation((id: string) =>
    api('POST /api/tables/:id/leave', { params: { id } }),
  );

  const playedOut = isPlayedOut(result, context.log.at(-1));
  const outcomes = outcomesOf(result, table.sides) ?? [];
  const winners = outcomes.flatMap((outcome, seat) => (outcome === 'lost' ? [] : seat));
  const resigned = names.filter((_, seat) => table.course.seats[seat]?.resigned);
  const hasPlayed = own.length > 0 || table.viewer !== 'spectator';

  if (!finished) return null;
  return (
    <Dialog title={resultText(result)} onClose={props.onClose} focusTitle>
      {winners.length > 0 && (
        <div className={styles.winners}>
          {winners.map((seat) => (
            <Emblem key={seat} seat={seat} size={56} />
          ))}
        </div>
      )}
      {playedOut && table.view && <kit.Scores view={table.view} names={names} />}
      {playedOut && result.kind === 'ranked' && resigned.length > 0 && (
        <p>{t('result.rankedLast', { names: format.list(resigned), count: resigned.length })}</p>
      )}
      {table.rated && result.kind === 'ranked' && (
        <RatingChanges tableId={table.id} names={names} />
      )}
      {rematch?.seat !== undefined && (
        <p role="status">{t('result.wantsRematch', { name: names[rematch.seat] ?? '' })}</p>
      )}
      <FormError>{errorText ?? decline.errorText}</FormError>
      {table.event && !props.onTv && (
        <BackToStandings
          eventId={table.event.id}
          byItself={props.isNew && hasPlayed && table.clock.kind !== 'correspondence'}
        />
      )}
      <div className={styles.menu}>
        {user && hasPlayed && !table.event && (
          <Button
            tone="primary"
            aria-disabled={busy}
            onClick={() => go(() => playAgain(table.id, user.id))}
          >
            {t('result.playAgain')}
          </Button>
        )}
        {rematch && !props.onTv && (
          <Button onClick={() => decline.trigger(rematch.id)}>{t('result.declineRematch')}</Button>
        )}
        {!props.onTv && (
          <Link href={`/t/${table.id}/replay`} className={buttonClass()} prefetch={false}>
            {t('controls.replay')}
          </Link>
        )}
        {!props.onTv && (
          <Link href="/" className={buttonClass()} prefetch={false}>
            {t('site.toLobby')}
          </Link>
        )}
      </div>
    </Dialog>
  );
}

/** Whether the last step's animations have finished. The end screen would cover them. */
function useAnimationsFinished(): boolean {
  const [finished, setFinished] = useState(false);
  useEffect(() => {
    const running = document
      .getAnimations()
      .filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
    void Promise.allSettled(running.map((animation) => animation.finished)).then(() =>
      setFinished(true),
    );
  }, []);
  return finished;
}
