import type { PlayerRef } from '@turnstone/contracts';
import { Button, FormError } from '@turnstone/ui';
import { Star } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { api, useMutation } from '../../data';
import styles from './members.module.css';

interface Props {
  player: PlayerRef;
  followed: boolean;
  /** Only a star, for a row of a list. */
  compact?: boolean;
}

/** It leaves its list as it is, so that no row moves from under a finger. */
export function FollowButton({ player, followed, compact }: Props) {
  const t = useTranslations('members');
  const [chosen, setChosen] = useState<boolean>();
  // The list now agrees with the choice, so the optimistic value can go.
  if (chosen === followed) setChosen(undefined);
  const isOn = chosen ?? followed;
  const { trigger, errorText } = useMutation(async () => {
    const params = { player: player.id };
    await api(`${isOn ? 'DELETE' : 'PUT'} /api/me/following/:player`, { params });
    setChosen(!isOn);
  });
  const label = t('followName', { name: player.name });
  return (
    <>
      <Button
        tone={compact ? 'quiet' : 'plain'}
        className={styles.follow}
        aria-label={label}
        title={label}
        aria-pressed={isOn}
        onClick={() => trigger()}
      >
        <Star size={20} aria-hidden />
        {!compact && t(isOn ? 'followed' : 'follow')}
      </Button>
      <FormError>{errorText}</FormError>
    </>
  );
}
