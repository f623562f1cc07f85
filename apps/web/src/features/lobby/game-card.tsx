import { Button, type Listing } from '@turnstone/ui';
import { UsersRound, Zap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useId, useState } from 'react';
import { WhenLoaded } from '../../components';
import { GuideLinks, Preload, useAbout, useGame, usePart } from '../../games';
import { QuickMatchDialog } from '../matchmaking';
import { isSolo, NewTableDialog, PlayABot } from '../new-table';
import styles from './game-card.module.css';

export function GameCard({ listing }: { listing: Listing }) {
  const t = useTranslations('lobby');
  const { name, blurb } = useAbout()(listing.id);
  const info = useGame(listing.id);
  const [opening, setOpening] = useState<'table' | 'match'>();
  const close = () => setOpening(undefined);
  const heading = useId();
  const facts = [
    listing.minutes && t('minutes', listing.minutes),
    info && t('players', { ...info.players, range: info.players.max - info.players.min }),
  ];
  return (
    <section className={styles.card} aria-labelledby={heading}>
      <div className={styles.cover}>
        <div>
          <WhenLoaded>
            <Preload of={[listing.cover]} />
            <Cover listing={listing} />
          </WhenLoaded>
        </div>
      </div>
      <div className={styles.title}>
        <h2 id={heading}>{name}</h2>
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </div>
      <p className={styles.blurb}>{blurb}</p>
      <div className={styles.buttons}>
        <PlayABot game={listing.id} tone="primary" />
        <Button tone="quiet" disabled={info && isSolo(info)} onClick={() => setOpening('match')}>
          <Zap size={20} aria-hidden />
          {t('quickMatch')}
        </Button>
        <Button tone="quiet" onClick={() => setOpening('table')}>
          <UsersRound size={20} aria-hidden />
          {t('newTable')}
        </Button>
      </div>
      <GuideLinks listing={listing} />
      {opening === 'table' && info && <NewTableDialog game={info} onClose={close} />}
      {opening === 'match' && info && <QuickMatchDialog game={info} onClose={close} />}
    </section>
  );
}

function Cover({ listing }: { listing: Listing }) {
  const cover = usePart(listing.cover);
  return <cover.default />;
}
