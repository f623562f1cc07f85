import type { ClubEvent, Entrant } from '@turnstone/contracts';
import { Button, Dialog } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Confirm } from '../../components';
import { api } from '../../data';
import { EntrantPicker } from './entrant-picker';
import { useEventContext } from './event-context';

interface Props {
  onClose: () => void;
}

/** The organiser picks a player, and then what to do about them. */
export function PlayersDialog({ onClose }: Props) {
  const t = useTranslations('events');
  const { event, namesOf } = useEventContext();
  const [picked, setPicked] = useState<Entrant>();
  if (picked) return <PlayerDialog entrant={picked} onClose={onClose} />;
  const byName = event.entrants
    .filter(({ player }) => player)
    .sort((one, other) => namesOf(one.playerId).localeCompare(namesOf(other.playerId)));
  return (
    <Dialog title={t('tools.players.button')} onClose={onClose}>
      <p>{t('tools.players.help')}</p>
      <EntrantPicker
        entrants={byName}
        noteOn={({ out }) => out && t(`out.${out}`)}
        onPick={setPicked}
      />
    </Dialog>
  );
}

type Measure = 'remove' | 'readmit' | 'replace' | 'handOver';

function PlayerDialog({ entrant, onClose }: Props & { entrant: Entrant }) {
  const t = useTranslations('events.player');
  const { event, namesOf, params, show } = useEventContext();
  const [measure, setMeasure] = useState<Measure>();
  const [successorId, setSuccessorId] = useState<string>();
  const { playerId, player, out } = entrant;
  const names = { name: namesOf(playerId), successor: namesOf(successorId ?? playerId) };

  if (!measure) {
    const offered: Record<Measure, boolean> = {
      readmit: out === 'removed' || out === 'absent',
      replace: hasPlayed(event, playerId),
      handOver: player?.guest === false && !player.bot && playerId !== event.organiser?.id,
      remove: out !== 'removed',
    };
    return (
      <Dialog title={names.name} onClose={onClose}>
        {(Object.keys(offered) as Measure[]).map(
          (one) =>
            offered[one] && (
              <Button key={one} onClick={() => setMeasure(one)}>
                {t(`${one}.button`)}
              </Button>
            ),
        )}
      </Dialog>
    );
  }
  if (measure === 'replace' && !successorId) {
    return (
      <Dialog key={measure} title={t('replace.who', names)} onClose={onClose}>
        <p>{t('replace.whoHelp')}</p>
        <EntrantPicker
          entrants={event.entrants.filter(
            (other) => [null, 'standby'].includes(other.out) && !hasPlayed(event, other.playerId),
          )}
          onPick={(successor) => setSuccessorId(successor.playerId)}
        />
      </Dialog>
    );
  }

  const ofPlayer = { ...params, player: playerId };
  const requests: Record<Measure, () => Promise<ClubEvent>> = {
    remove: () => api('DELETE /api/events/:event/players/:player', { params: ofPlayer }),
    readmit: () => api('POST /api/events/:event/players/:player', { params: ofPlayer }),
    replace: () =>
      api('PUT /api/events/:event/players/:player', {
        params: ofPlayer,
        body: { successorId: successorId ?? '' },
      }),
    handOver: () => api('PUT /api/events/:event', { params, body: { organiserId: playerId } }),
  };
  return (
    <Confirm
      question={t(`${measure}.question`, names)}
      help={t(`${measure}.help`, names)}
      label={t(`${measure}.button`)}
      onConfirm={() => show(requests[measure]())}
      onClose={onClose}
    />
  );
}

function hasPlayed({ rounds }: ClubEvent, playerId: string): boolean {
  return rounds.some(
    ({ tables, byes }) =>
      byes.includes(playerId) || tables.some(({ players }) => players.includes(playerId)),
  );
}
