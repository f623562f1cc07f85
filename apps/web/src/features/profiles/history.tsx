import type { Career, PlayedGame, Scoring } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { PagedList, Section } from '../../components';
import { changeText } from '../ratings';
import { TableRow, useNames, useResultText } from '../table-summary';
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
            scoring={careers.find(({ game }) => game === played.table.game)?.scoring}
          />
        )}
      </PagedList>
    </Section>
  );
}

function Row({ played, scoring }: { played: PlayedGame; scoring?: Scoring }) {
  const { table, endedAt, change } = played;
  const outcome = useOutcomeText(played, scoring);
  return (
    <TableRow table={table} at={endedAt} detail={outcome} href={`/t/${table.id}/replay`}>
      {change !== null && changeText(change)}
    </TableRow>
  );
}

/** Such as "2nd of 4 · 74 points, 2 behind". Without a score, it says how the game ended. */
function useOutcomeText({ table, standing }: PlayedGame, scoring?: Scoring): string | undefined {
  const t = useTranslations();
  const resultText = useResultText(useNames(table.seats));
  const { result } = table;
  if (table.playedOn) return t('profile.notCounted');
  if (!result) return undefined;
  if (result.kind !== 'ranked' || !standing || !scoring) return resultText(result);

  const { isShared, margin } = placingOf(standing, result.standings, scoring.best);
  const place = t('profile.place', { rank: standing.rank, of: result.standings.length });
  const placed = isShared ? t('profile.sharedPlace', { place }) : place;
  if (standing.score === null) return `${placed} · ${resultText(result)}`;
  const score = t(`score.${scoring.unit}`, { score: standing.score });
  if (margin === 0) return `${placed} · ${score}`;
  const by = Math.abs(margin);
  return `${placed} · ${t(margin > 0 ? 'profile.ahead' : 'profile.behind', { score, by })}`;
}
