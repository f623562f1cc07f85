import type { ListedPlayer, PlayerRef } from '@turnstone/contracts';
import { Button, buttonClass } from '@turnstone/ui';
import { Eye, Swords } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { RowText } from '../../components';
import sections from '../../components/sections.module.css';
import { useSession } from '../../data';
import { useAbout } from '../../games';
import { FollowButton } from './follow-button';
import styles from './members.module.css';
import { OnlineDot } from './online-dot';

interface Props {
  listed: ListedPlayer;
  onChallenge: (player: PlayerRef) => void;
}

export function MemberRow({ listed: { player, online, followed, table }, onChallenge }: Props) {
  const t = useTranslations('members');
  const aboutOf = useAbout();
  const { user } = useSession();
  const { id, name, guest, bot } = player;
  const isOther = id !== user?.id;
  const notes = [
    !isOther && t('you'),
    guest && t('guest'),
    bot && t('bot'),
    table ? t('playing', { game: aboutOf(table.game).name }) : online && t('isOnline'),
  ];
  const [watch, challenge] = [t('watchName', { name }), t('challengeName', { name })];
  return (
    <div className={styles.member}>
      <Link href={`/players/${id}`} className={sections.row} prefetch={false}>
        <OnlineDot online={online} />
        <RowText note={notes.filter(Boolean).join(' · ')}>
          <bdi>{name}</bdi>
        </RowText>
      </Link>
      {table && isOther && (
        <Link
          href={`/t/${table.id}`}
          className={buttonClass('quiet')}
          aria-label={watch}
          title={watch}
          prefetch={false}
        >
          <Eye size={20} aria-hidden />
          <span className={styles.verb}>{t('watch')}</span>
        </Link>
      )}
      {isOther && !guest && (
        <Button
          tone="quiet"
          aria-label={challenge}
          title={challenge}
          onClick={() => onChallenge(player)}
        >
          <Swords size={20} aria-hidden />
          <span className={styles.verb}>{t('challenge')}</span>
        </Button>
      )}
      {isOther && user && <FollowButton player={player} followed={followed} compact />}
    </div>
  );
}
