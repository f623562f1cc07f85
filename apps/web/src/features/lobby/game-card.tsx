import type { GameInfo } from '@turnstone/contracts';
import { Button, type Listing } from '@turnstone/ui';
import { UsersRound, Zap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Suspense, useId, useState } from 'react';
import { GuideLinks, useAbout, usePart } from '../../games';
import { QuickMatchDialog } from '../matchmaking';
import { NewTableDialog, PlayABot } from '../new-table';
import styles from './game-card.module.css';

export function GameCard({ listing, info }: { listing: Listing; info: GameInfo | undefined }) {
  const t = useTranslations('lobby');
  const { name, blurb } = useAbout()(listing.id);
  const [opening, setOpening] = useState<'table' | 'match'>();
  const close = () => setOpening(undefined);
  const heading = useId();
  return (
    <section className={styles.card} aria-labelledby={heading}>
      <div className={styles.cover}>
        <div>
          <Suspense>
            <Cover listing={listing} />
          </Suspense>
        </div>
      </div>
      <div className={styles.text}>
        <div className={styles.title}>
          <h2 id={heading}>{name}</h2>
          {listing.minutes && (
            <small className={styles.minutes}>{t('minutes', listing.minutes)}</small>
          )}
          <small>
            {info && t('players', { ...info.players, range: info.players.max - info.players.min })}
          </small>
        </div>
        <p>{blurb}</p>
        <div className={styles.buttons}>
          <PlayABot game={listing.id} tone="primary" />
          <Button onClick={() => setOpening('match')}>
            <Zap size={20} aria-hidden />
            {t('quickMatch')}
          </Button>
          <Button onClick={() => setOpening('table')}>
            <UsersRound size={20} aria-hidden />
            {t('newTable')}
          </Button>
        </div>
        <GuideLinks listing={listing} />
      </div>
      {opening === 'table' && info && <NewTableDialog game={info} onClose={close} />}
      {opening === 'match' && info && <QuickMatchDialog game={info} onClose={close} />}
    </section>
  );
}

function Cover({ listing }: { listing: Listing }) {
  const cover = usePart(listing.cover);
  return <cover.default />;
}
