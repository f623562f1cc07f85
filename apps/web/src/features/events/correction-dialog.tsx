import { limits, type EventTable } from '@turnstone/contracts';
import { Choice, Dialog, TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionForm, useField } from '../../components';
import { api } from '../../data';
import { useEventContext } from './event-context';
import { placesOfSeats, placesOfSides } from './places';

const NO_POINTS = 0;

interface Props {
  table: EventTable;
  round: number;
  number: number;
  onClose: () => void;
}

export function CorrectionDialog({ table, round, number, onClose }: Props) {
  const t = useTranslations('events');
  const { namesOf, params, show } = useEventContext();
  const { id, seats, sides, result } = table;
  const [places, setPlaces] = useState(() =>
    placesOfSides(sides, result?.places ?? seats.map(() => 1)),
  );
  const [reason, reasonField] = useField();
  const options = [
    ...sides.map((_, index) => ({
      value: index + 1,
      label: t('table.place', { place: index + 1 }),
    })),
    { value: NO_POINTS, label: t('correction.noPoints') },
  ];
  const correct = async () => {
    const body = { places: placesOfSeats(sides, places), reason };
    await show(api('PUT /api/events/:event/results/:id', { params: { ...params, id }, body }));
    onClose();
  };

  return (
    <Dialog title={t('correction.title', { round, number })} onClose={onClose}>
      <p>{t(result ? 'correction.help' : 'correction.helpRunning')}</p>
      <ActionForm label={t('correction.save')} tone="primary" onSubmit={correct}>
        {sides.map((side, index) => (
          <Choice
            key={index}
            label={namesOf(...side.map((seat) => seats[seat] ?? null))}
            options={options}
            value={places[index] ?? NO_POINTS}
            onChange={(place) => setPlaces(places.with(index, place === NO_POINTS ? null : place))}
          />
        ))}
        <TextField
          label={t('correction.reason')}
          hint={t('correction.reasonHint')}
          required
          maxLength={limits.textLength}
          autoComplete="off"
          {...reasonField}
        />
      </ActionForm>
    </Dialog>
  );
}
