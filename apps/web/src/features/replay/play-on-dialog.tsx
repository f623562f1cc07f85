import type { BotLevel, SeatRequest, Sides } from '@turnstone/contracts';
import { Button, Choice, Dialog, Form, FormError } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { api, useSession } from '../../data';
import { sitAtNewTable } from '../fair-deal';
import { LevelField, useGoToTable } from '../new-table';
import { hasPartners, usePartnerText } from '../table-summary';
import type { Cursor } from './use-cursor';

interface Props {
  tableId: string;
  names: string[];
  sides: Sides;
  cursor: Cursor;
  onClose: () => void;
}

export function PlayOnDialog({
  tableId: id,
  names,
  sides,
  cursor: { seq, perspective },
  onClose,
}: Props) {
  const t = useTranslations('playOn');
  const { ensureUser } = useSession();
  const { go, busy, errorText } = useGoToTable();
  const partnerText = usePartnerText(sides, names);
  const [own, setOwn] = useState(typeof perspective === 'number' ? perspective : 0);
  const [opponents, setOpponents] = useState('bots');
  const [level, setLevel] = useState<BotLevel>('normal');

  const others: SeatRequest = opponents === 'bots' ? `bot:${level}` : 'open';
  const seats = names.map((_, seat) => (seat === own ? 'me' : others));
  const start = async () => {
    await ensureUser();
    return sitAtNewTable((cut) =>
      api('POST /api/tables/:id/branches', { params: { id }, body: { seq, seats, cut } }),
    );
  };
  return (
    <Dialog title={t('title', { step: seq })} onClose={onClose}>
      <Form onSubmit={() => go(start)}>
        {names.length === 1 ? (
          <p>{t('botsHint')}</p>
        ) : (
          <>
            <Choice
              label={t('seat')}
              options={names.map((label, value) => ({ value, label }))}
              value={own}
              onChange={setOwn}
              hint={partnerText(own) || undefined}
            />
            <Choice
              label={t(hasPartners(sides) ? 'otherSeats' : 'company')}
              options={['bots', 'friends'].map((value) => ({ value, label: t(value) }))}
              value={opponents}
              onChange={setOpponents}
              hint={t(`${opponents}Hint`)}
            />
            {opponents === 'bots' && <LevelField value={level} onChange={setLevel} />}
          </>
        )}
        <FormError>{errorText}</FormError>
        <Button type="submit" tone="primary" aria-disabled={busy}>
          {t('start')}
        </Button>
      </Form>
    </Dialog>
  );
}
