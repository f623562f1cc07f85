import type { GameInfo, Seek } from '@turnstone/contracts';
import { Button, Choice, Dialog, Form, FormError } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import states from '../../components/states.module.css';
import { useMutation, useSession } from '../../data';
import { useGameName } from '../../games';
import { ClockField, noClock, PlayersField, useOpenTable } from '../new-table';
import { useClockName } from '../table-summary';
import styles from './matches.module.css';
import { useSeek } from './use-seek';

/** What each choice sends as `rated`. */
const ratedByStakes = { anyone: undefined, rated: true, casual: false };
type Stakes = keyof typeof ratedByStakes;

export function QuickMatchDialog({ game, onClose }: { game: GameInfo; onClose: () => void }) {
  const t = useTranslations('quickMatch');
  const { ensureUser } = useSession();
  const [players, setPlayers] = useState(game.players.min);
  const [clock, setClock] = useState(game.clocks[1] ?? game.clocks[0] ?? noClock);
  const [stakes, setStakes] = useState<Stakes>('anyone');
  const [seeking, setSeeking] = useState<{ seek: Seek; playerId: string }>();

  const { trigger: begin, errorText } = useMutation(async () => {
    const { id: playerId } = await ensureUser();
    setSeeking({ playerId, seek: { game: game.id, players, clock, rated: ratedByStakes[stakes] } });
  });
  return (
    <Dialog title={t('title', { game: useGameName(game.id) })} onClose={onClose}>
      {seeking ? (
        <Seeking {...seeking} onStop={() => setSeeking(undefined)} />
      ) : (
        <Form onSubmit={begin}>
          <PlayersField game={game} value={players} onChange={setPlayers} />
          <ClockField game={game} value={clock} onChange={setClock} />
          <StakesField value={stakes} onChange={setStakes} />
          <FormError>{errorText}</FormError>
          <Button type="submit" tone="primary">
            {t('find')}
          </Button>
        </Form>
      )}
    </Dialog>
  );
}

/** Hidden from guests, who play only casual games. */
function StakesField({ value, onChange }: { value: Stakes; onChange: (value: Stakes) => void }) {
  const t = useTranslations();
  if (useSession().user?.guest !== false) return null;
  return (
    <Choice
      label={t('newTable.stakes')}
      options={(Object.keys(ratedByStakes) as Stakes[]).map((stakes) => ({
        value: stakes,
        label: t(`quickMatch.stakes.${stakes}`),
      }))}
      value={value}
      onChange={onChange}
      hint={t(value === 'casual' ? 'newTable.casualHint' : `quickMatch.${value}Hint`)}
    />
  );
}

function Seeking({ seek, playerId, onStop }: { seek: Seek; playerId: string; onStop: () => void }) {
  const t = useTranslations('quickMatch');
  const clockName = useClockName();
  const { found, offerBots, errorText } = useSeek(seek, playerId);
  const bots = useOpenTable();
  const { game, players, clock } = seek;
  const playBots = () =>
    bots.open({
      game,
      clock,
      seats: ['me', ...Array<'bot:normal'>(players - 1).fill('bot:normal')],
    });

  return (
    <div className={styles.seeking}>
      <span className={states.spinner} />
      <p role="status">
        {found ? t('found') : t('looking', { count: players - 1, clock: clockName(clock) })}{' '}
        {offerBots && t('quiet')}
      </p>
      <FormError>{errorText ?? bots.errorText}</FormError>
      {offerBots && (
        <Button tone="primary" aria-disabled={bots.busy} onClick={playBots}>
          {t('playBots', { count: players - 1 })}
        </Button>
      )}
      <Button autoFocus onClick={onStop}>
        {t('stop')}
      </Button>
    </div>
  );
}
