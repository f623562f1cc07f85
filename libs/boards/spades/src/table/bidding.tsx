import { followArrowKeys, legality, useSpot } from '@turnstone/card-table';
import { Panel, type OwnPhase } from '@turnstone/card-table/tricks';
import type { CardOrder } from '@turnstone/cards';
import { range } from '@turnstone/engine';
import { highestBid, limits, type Action, type Event, type View } from '@turnstone/spades';
import { Button, type BoardProps } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState, type ComponentProps } from 'react';
import styles from './bidding.module.css';

type Props = BoardProps<View, Action, Event, CardOrder>;

const CONFIRM_SPOT = 'bid';
const spotOf = (tricks: number) => `bid-${tricks}`;

/** A bid stands for the whole deal, so it is chosen first and then confirmed. */
export function useBidding(props: Props): OwnPhase | undefined {
  const { view, canAct, suggested, onAction } = props;
  const [choice, setChoice] = useState<{ deal: number; tricks: number }>();
  if (view.phase !== 'bidding') return undefined;

  const [bidder] = view.toAct;
  const chosen = canAct && choice?.deal === view.deal ? choice.tricks : undefined;
  const hinted = suggested?.type === 'bid' ? suggested.tricks : undefined;
  const bid = (tricks: number) => onAction({ type: 'bid', tricks });
  const most = highestBid(view.bids, bidder ?? 0);

  function choose(tricks: number) {
    if (!canAct) return;
    // A bid that is too high is sent at once, because the refusal tells the player why.
    if (tricks > most) bid(tricks);
    else setChoice({ deal: view.deal, tricks });
  }

  return {
    suggested: hinted === undefined ? [] : [hinted === chosen ? CONFIRM_SPOT : spotOf(hinted)],
    panel: (canAct || hinted !== undefined) && (
      <Bids most={canAct ? most : -1} chosen={chosen} onChoose={choose} onBid={bid} />
    ),
  };
}

interface BidsProps {
  /** The highest bid that may be made. */
  most: number;
  chosen: number | undefined;
  onChoose: (tricks: number) => void;
  onBid: (tricks: number) => void;
}

function Bids({ most, chosen, onChoose, onBid }: BidsProps) {
  const t = useTranslations('spades.bidding');
  return (
    <Panel
      role="toolbar"
      aria-label={t('label')}
      className={styles.bids}
      onKeyDown={followArrowKeys}
    >
      {range(limits.hand + 1).map((tricks) => (
        <BidButton
          key={tricks}
          spot={spotOf(tricks)}
          tabIndex={tricks === (chosen ?? 0) ? 0 : -1}
          aria-label={t('inFull', { tricks })}
          aria-pressed={tricks === chosen}
          onClick={() => onChoose(tricks)}
          {...((chosen === undefined || tricks > most) && legality(tricks <= most))}
        >
          {t('number', { tricks })}
        </BidButton>
      ))}
      <BidButton
        spot={CONFIRM_SPOT}
        tone="primary"
        className={styles.confirm}
        onClick={() => chosen !== undefined && onBid(chosen)}
        {...legality(chosen !== undefined)}
      >
        {chosen === undefined ? t('confirm') : t('confirmBid', { tricks: chosen })}
      </BidButton>
    </Panel>
  );
}

function BidButton({ spot, ...rest }: ComponentProps<typeof Button> & { spot: string }) {
  return <Button {...useSpot(spot)} {...rest} />;
}
