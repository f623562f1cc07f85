import {
  partnersOf,
  seatsOf,
  type Career,
  type PlayedGame,
  type Scoring,
} from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { PagedList, Section } from '../../components';
import { changeText } from '../ratings';
import { TableRow, useNames, usePartnerText, useResultText } from '../table-summary';
import { placingOf } from './placing';

/** A player's finished games, each with their place and score. */
export function History({ player, careers }: { player: string; careers: Career[] }) {
  const t = useTranslations('profile');
  return (
    <Section title={t('history')}>
      <PagedList
        route="GET /api/players/:player/games"
        params={{ player }}
        rows={(page) => page.games}
        empty={t('noGames')}
      >
        {(played) => (
          <Row
            played={played}
            seat={seatsOf(played.table, player)[0] ?? 0}
            scoring={careers.find(({ game }) => game === played.table.game)?.scoring}
          />
        )}
      </PagedList>
    </Section>
  );
}

interface RowProps {
  played: PlayedGame;
  seat: number;
  scoring: Scoring | undefined;
}

function Row({ played, seat, scoring }: RowProps) {
  const { table, endedAt, change } = played;
  const names = useNames(table.seats);
  const outcome = useOutcomeText({ played, seat, scoring }, names);
  const partners = usePartnerText(table.sides, names)(seat);
  const detail = [outcome, partners].filter(Boolean).join(' · ');
  return (
    <TableRow table={table} at={endedAt} detail={detail} href={`/t/${table.id}/replay`}>
      {change !== null && changeText(change)}
    </TableRow>
  );
}

/** Such as "2nd of 4 · 74 points, 2 behind". Without a score, it says how the game ended. */
function useOutcomeText({ played, seat, scoring }: RowProps, names: string[]): string | undefined {
  const t = useTranslations();
  const { table, standing } = played;
  const { result, sides } = table;
  const resultText = useResultText(sides, names);
  if (table.playedOn) return t('profile.notCounted');
  if (!result) return undefined;
  if (result.kind !== 'ranked' || !standing || !scoring) return resultText(result);

  const side = [seat, ...partnersOf(sides, seat)];
  const rivals = result.standings.filter((_, other) => !side.includes(other));
  const { isShared, margin } = placingOf(standing, rivals, scoring.best);
  // Someone who left their partner ranks below every side.
  const rank = Math.min(standing.rank, sides.length);
  const place =
    rivals.length > 0 ? t('profile.place', { rank, of: sides.length }) : resultText(result);
  const placed = isShared ? t('profile.sharedPlace', { place }) : place;
  if (standing.score === null) return `${placed} · ${resultText(result)}`;
  const score = t(`score.${scoring.unit}`, { score: standing.score });
  if (margin === 0) return `${placed} · ${score}`;
  const by = Math.abs(margin);
  return `${placed} · ${t(margin > 0 ? 'profile.ahead' : 'profile.behind', { score, by })}`;
}
