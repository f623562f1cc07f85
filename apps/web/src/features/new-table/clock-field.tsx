import { delayOf, limits, type Clock, type GameInfo } from '@turnstone/contracts';
import { Choice, TextField } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ComponentProps } from 'react';
import { useClockName } from '../table-summary';
import { clockFrom, readBank, readDays, readDelay, readIncrement } from './custom-clock';
import styles from './new-table.module.css';
import type { Field } from './table-fields';

const CUSTOM = -1;
const slowClocks = [1, 3, 7].map((days): Clock => ({ kind: 'correspondence', days }));
const firstCustom = { kind: 'live', bankSeconds: 600, incrementSeconds: 5 } as const;

/** `onChange` hears only of valid clocks. While what is typed is invalid, the form can't be sent. */
export function ClockField({ game, value, onChange }: Field<Clock> & { game: GameInfo }) {
  const t = useTranslations('newTable');
  const clockName = useClockName();
  const clocks: Clock[] = [{ kind: 'none' }, ...game.clocks, ...slowClocks];
  const preset = clocks.findIndex((clock) => clockName(clock) === clockName(value));
  const [isCustom, setCustom] = useState(preset < 0);
  return (
    <>
      <Choice
        label={t('clock')}
        options={[
          ...clocks.map((clock, index) => ({ value: index, label: clockName(clock) })),
          { value: CUSTOM, label: t('custom.title') },
        ]}
        value={isCustom ? CUSTOM : preset}
        onChange={(index) => {
          setCustom(index === CUSTOM);
          onChange(clocks[index] ?? (value.kind === 'none' ? firstCustom : value));
        }}
        hint={t(`clockHint.${delayOf(value) > 0 ? 'delayed' : value.kind}`)}
      />
      {isCustom && <CustomClock value={value} onChange={onChange} />}
    </>
  );
}

function CustomClock({ value, onChange }: Field<Clock>) {
  const t = useTranslations('newTable.custom');
  const format = useFormatter();
  const [typed, setTyped] = useState(() => {
    const { bankSeconds, incrementSeconds, days } = { ...firstCustom, days: 2, ...value };
    return {
      kind: value.kind,
      bank: format.number(bankSeconds / 60, { maximumFractionDigits: 2 }),
      increment: String(incrementSeconds),
      delay: String(delayOf(value) / 1000),
      days: String(days),
    };
  });
  const change = (changed: Partial<typeof typed>) => {
    const next = { ...typed, ...changed };
    setTyped(next);
    const clock = clockFrom({
      kind: next.kind,
      bankSeconds: readBank(next.bank),
      incrementSeconds: readIncrement(next.increment),
      delaySeconds: readDelay(next.delay),
      days: readDays(next.days),
    });
    if (clock) onChange(clock);
  };
  const { bankSeconds, incrementSeconds, delaySeconds, days } = limits.clock;
  const fields = {
    bank: { read: readBank, range: { min: bankSeconds.min, max: bankSeconds.max / 60 } },
    increment: { read: readIncrement, range: incrementSeconds },
    delay: { read: readDelay, range: delaySeconds },
    days: { read: readDays, range: days },
  };
  const shown: (keyof typeof fields)[] =
    typed.kind === 'live' ? ['bank', 'increment', 'delay'] : ['days'];

  return (
    <>
      <Choice
        label={t('kind')}
        options={(['live', 'correspondence'] as const).map((kind) => ({
          value: kind,
          label: t(kind),
        }))}
        value={typed.kind}
        onChange={(kind) => change({ kind })}
      />
      <div className={styles.numbers}>
        {shown.map((name) => (
          <NumberField
            key={name}
            label={t(name)}
            rule={t(`${name}Rule`, fields[name].range)}
            isValid={fields[name].read(typed[name]) !== undefined}
            inputMode={name === 'bank' ? 'decimal' : 'numeric'}
            value={typed[name]}
            onChange={({ target }) => change({ [name]: target.value })}
          />
        ))}
      </div>
    </>
  );
}

/** A text field, since a browser's number field refuses the other language's decimal mark. */
function NumberField({
  rule,
  isValid,
  ...field
}: ComponentProps<typeof TextField> & { rule: string; isValid: boolean }) {
  return (
    <TextField
      ref={(input) => input?.setCustomValidity(isValid ? '' : rule)}
      hint={rule}
      aria-invalid={!isValid}
      autoComplete="off"
      {...field}
    />
  );
}
