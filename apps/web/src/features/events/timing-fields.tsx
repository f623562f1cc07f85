import { DAY_MS, limits } from '@turnstone/contracts';
import { TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { useMoment } from '../event-summary';
import type { Field } from '../new-table';
import { fromField, toField } from './local-time';

export interface Pace {
  breakMinutes: number | null;
  roundMinutes: number | null;
}

interface CountProps extends Field<number | null> {
  label: string;
  hint: string;
  range: { min: number; max: number };
  required?: boolean;
}

/** A whole number, or null while the field is empty. The browser holds the form to its range. */
export function CountField({ value, onChange, range, ...field }: CountProps) {
  return (
    <TextField
      type="number"
      inputMode="numeric"
      defaultValue={value ?? ''}
      onChange={({ target }) => onChange(target.value === '' ? null : target.valueAsNumber)}
      {...range}
      {...field}
    />
  );
}

export function PaceFields<Value extends Pace>({ value, onChange }: Field<Value>) {
  const t = useTranslations('events.form');
  return (['breakMinutes', 'roundMinutes'] as const).map((name) => (
    <CountField
      key={name}
      label={t(name)}
      hint={t(`${name}Hint`)}
      range={limits.event[name]}
      value={value[name]}
      onChange={(minutes) => onChange({ ...value, [name]: minutes })}
    />
  ));
}

/** When a round starts by itself. The hint repeats it with the zone, as the players will read it. */
export function StartField(props: Field<string | null> & { round: number; required: boolean }) {
  const { value, onChange, round, required } = props;
  const t = useTranslations('events.form');
  const moment = useMoment();
  const [opened] = useState(() => ({ value, now: Date.now() }));
  return (
    <TextField
      type="datetime-local"
      label={t('startsAt', { round })}
      hint={value ? moment(value) : t(required ? 'startsAtZone' : 'startsAtHint')}
      required={required}
      // A start that is overdue must not stand in the way of other changes.
      min={value === opened.value ? undefined : toField(opened.now)}
      max={toField(opened.now + (limits.event.aheadDays - 1) * DAY_MS)}
      defaultValue={opened.value ? toField(opened.value) : ''}
      onChange={({ target }) => onChange(fromField(target.value))}
    />
  );
}
