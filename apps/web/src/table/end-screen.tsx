import type { Result, Seat, SeatRequest } from '@turnstone/contracts';
import { Button, buttonClass, Complaint, Dialog, Emblem } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';
import Link from 'next/link';
import { useSession } from '../account/session';
import { useOpenTable } from '../lobby/use-open-table';
import type { Sitting } from './sitting';
import styles from './table.module.css';
import { useResultText } from './use-result-text';

export function EndScreen(props: { sitting: Sitting; result: Result; onClose: () => void }) {
  const t = useTranslations();
  const format = useFormatter();
  const { result, sitting } = props;
  const { table, names, kit, own } = sitting;
  const { user } = useSession();
  const resultText = useResultText(names);
  const { open, busy, complaint } = useOpenTable();

  const playedOut =
    result.kind === 'everybody-lost' || (result.kind === 'ranked' && result.by === 'rules');
  const winners =
    result.kind === 'ranked'
      ? result.standings.flatMap(({ rank }, seat) => (rank === 1 ? [seat] : []))
      : [];
  const resigned = names.filter((_, seat) => table.course.seats[seat]?.resigned);
  const playAgain = () => {
    const { game, visibility, clock } = table;
    open({ game, visibility, clock, seats: table.seats.map((seat) => again(seat, user?.id)) });
  };

  return (
    <Dialog title={resultText(result)} onClose={props.onClose}>
      {winners.length > 0 && (
        <div className={styles.winners}>
          {winners.map((seat) => (
            <Emblem key={seat} seat={seat} size={56} />
          ))}
        </div>
      )}
      {playedOut && table.view && <kit.Scores view={table.view} names={names} />}
      {playedOut && resigned.length > 0 && (
        <p>{t('result.rankedLast', { names: format.list(resigned), count: resigned.length })}</p>
      )}
      <Complaint>{complaint}</Complaint>
      <div className={styles.menu}>
        {(own.length > 0 || table.viewer !== 'spectator') && (
          <Button tone="primary" aria-disabled={busy} onClick={playAgain}>
            {t('result.playAgain')}
          </Button>
        )}
        <Link href="/" className={buttonClass()} prefetch={false}>
          {t('site.toLobby')}
        </Link>
      </div>
    </Dialog>
  );
}

/** The same seat at a new table. Other people's are left open for them. */
function again(seat: Seat, playerId: string | undefined): SeatRequest {
  if (seat.kind === 'bot') return `bot:${seat.level}`;
  if (seat.kind === 'open' || seat.playerId !== playerId) return 'open';
  return seat.kind === 'local' ? { local: seat.name } : 'me';
}
