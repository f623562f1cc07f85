import { partnersOf, type Sides } from '@turnstone/contracts';
import { TextField } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';
import { PlayerField } from '../player-search';
import { bidiIsolate, hasPartners } from '../table-summary';
import styles from './new-table.module.css';
import type { Field } from './table-fields';

/** What has been typed for each seat. */
export type Names = Record<number, string>;

interface Props extends Field<Names> {
  sides: Sides;
}

const seatsIn = (sides: Sides) => sides.flat().map((_, seat) => seat);

export function NameField({
  seat,
  value: names,
  onChange,
  ...field
}: Field<Names> & { seat: number; label: string; hint?: string; required?: boolean }) {
  return (
    <TextField
      {...field}
      value={names[seat] ?? ''}
      onChange={({ target }) => onChange({ ...names, [seat]: target.value })}
    />
  );
}

/** Those who share this device. */
export function LocalFields({ sides, ...names }: Props) {
  const t = useTranslations('newTable');
  return seatsIn(sides).map((seat) => (
    <NameField
      key={seat}
      seat={seat}
      label={t('localName', { number: seat + 1 })}
      required
      {...names}
    />
  ));
}

/** Those whom the first seat invites: at least one, as a partner or as an opponent. */
export function InviteeFields({ sides, value: names, onChange }: Props) {
  const t = useTranslations('newTable');
  const others = seatsIn(sides).slice(1);
  const partners = partnersOf(sides, 0);
  const opponents = others.filter((seat) => !partners.includes(seat));
  const isNobodyNamed = others.every((seat) => !names[seat]?.trim());
  return Object.entries({ partner: partners, opponent: opponents }).map(([role, seats]) =>
    seats.map((seat, index) => (
      <PlayerField
        key={seat}
        label={t(role, { number: index + 1, of: seats.length })}
        hint={others.length > 1 ? t('opponentHint') : undefined}
        required={isNobodyNamed && seat === (partners[0] ?? opponents[0])}
        value={names[seat] ?? ''}
        onChange={({ target }) => onChange({ ...names, [seat]: target.value })}
        onPick={(name) => onChange({ ...names, [seat]: name })}
      />
    )),
  );
}

/** Says who partners whom, in a game that has partners. */
export function SidesPreview({ sides, names }: { sides: Sides; names: (string | undefined)[] }) {
  const t = useTranslations('newTable');
  const format = useFormatter();
  if (!hasPartners(sides)) return null;
  const nameOf = (seat: number) => bidiIsolate(names[seat] ?? t('player', { number: seat + 1 }));
  const listed = sides.map((side) => format.list(side.map(nameOf)));
  return (
    <p className={styles.sides}>
      {sides.length === 1
        ? t('oneSide')
        : listed.reduce((one, other) => t('sides', { one, other }))}
    </p>
  );
}
