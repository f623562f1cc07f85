import type { BotLevel } from '@turnstone/contracts';
import { Choice } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useSession } from '../../data';

// The settings that several ways of starting a game share.

export interface Field<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export const levels: BotLevel[] = ['easy', 'normal', 'hard'];

export function LevelField(field: Field<BotLevel>) {
  const t = useTranslations('newTable');
  const options = levels.map((value) => ({ value, label: t(`levels.${value}`) }));
  return <Choice label={t('level')} options={options} {...field} />;
}

/** Hidden from guests, who play only casual games. */
export function RatedField({ value, onChange }: Field<boolean>) {
  const t = useTranslations('newTable');
  const { user } = useSession();
  if (user?.guest !== false) return null;
  return (
    <Choice
      label={t('stakes')}
      options={['rated', 'casual'].map((stakes) => ({ value: stakes, label: t(stakes) }))}
      value={value ? 'rated' : 'casual'}
      onChange={(stakes) => onChange(stakes === 'rated')}
      hint={t(value ? 'ratedHint' : 'casualHint')}
    />
  );
}
