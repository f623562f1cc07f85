import type { GameInfo, PlayerRef } from '@turnstone/contracts';
import { Button, Dialog } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Buttons } from '../../components';
import { useClub } from '../../data';
import { listingOf, useAbout, useGames } from '../../games';
import { isSolo, NewTableDialog } from '../new-table';

/** A button for each game that someone can be challenged to. */
export function ChallengeButtons({ onPick }: { onPick: (game: GameInfo) => void }) {
  const t = useTranslations('profile');
  const aboutOf = useAbout();
  const offered = useClub().games;
  const games = useGames().filter(
    (game) => offered.includes(game.id) && listingOf(game.id) && !isSolo(game),
  );
  return (
    <Buttons>
      {games.map((game) => (
        <Button
          key={game.id}
          aria-label={t('challenge', { game: aboutOf(game.id).name })}
          onClick={() => onPick(game)}
        >
          {aboutOf(game.id).name}
        </Button>
      ))}
    </Buttons>
  );
}

/** Asks for the game, and then for its table. */
export function ChallengeDialog(props: { opponent: PlayerRef; onClose: () => void }) {
  const t = useTranslations('members');
  const [game, setGame] = useState<GameInfo>();
  if (game) return <NewTableDialog game={game} {...props} />;
  return (
    <Dialog title={t('challengeName', { name: props.opponent.name })} onClose={props.onClose}>
      <ChallengeButtons onPick={setGame} />
    </Dialog>
  );
}
