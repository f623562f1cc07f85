import type { BotLevel, Clock, GameInfo } from '@turnstone/contracts';
import { Choice } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useSession } from '../../data';
import { useClockName } from '../table-summary';

// The settings that several ways of starting a game share.

interface Field<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

const levels: BotLevel[] = ['easy', 'normal', 'hard'];
const slowClocks = [1, 3, 7].map((days): Clock => ({ kind: 'correspondence', days }));
export const noClock: Clock = { kind: 'none' };

export function PlayersField({ game, ...field }: Field<number> & { game: GameInfo }) {
  const t = useTranslations('newTable');
  const { min, max } = game.players;
  const options = Array.from({ length: max - min + 1 }, (_, more) => ({
    value: min + more,
    label: min + more,
  }));
  return min < max && <Choice label={t('players')} options={options} {...field} />;
}

export function ClockField({ game, value, onChange }: Field<Clock> & { game: GameInfo }) {
  const t = useTranslations('newTable');
  const clockName = useClockName();
  const clocks = [noClock, ...game.clocks, ...slowClocks];
  return (
    <Choice
      label={t('clock')}
      options={clocks.map((clock, index) => ({ value: index, label: clockName(clock) }))}
      value={clocks.findIndex((clock) => clockName(clock) === clockName(value))}
      onChange={(index) => onChange(clocks[index] ?? noClock)}
      hint={t(`clockHint.${value.kind}`)}
    />
  );
}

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
