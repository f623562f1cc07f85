import type { GameInfo, Options } from '@turnstone/contracts';
import { Choice } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { optionName, useAbout, valueName } from '../../games';
import { ClockField } from './clock-field';
import type { Setup } from './last-choices';
import type { Field } from './table-fields';
import { tableSizes } from './table-size';

interface Props extends Field<Setup> {
  game: GameInfo;
  without?: 'players' | 'clock' | undefined;
  /** Who takes the seats, which is asked once their number is known. */
  children?: ReactNode;
}

/** The number of players, the game's options and the clock. */
export function SetupFields({ game, value, onChange, without, children }: Props) {
  const t = useTranslations('newTable');
  const sizes = tableSizes(game);
  return (
    <>
      {without !== 'players' && sizes.length > 1 && (
        <Choice
          label={t('players')}
          options={sizes.map((size) => ({ value: size, label: size }))}
          value={value.players}
          onChange={(players) => onChange({ ...value, players })}
        />
      )}
      {children}
      <OptionFields
        game={game}
        value={value.options}
        onChange={(options) => onChange({ ...value, options })}
      />
      {without !== 'clock' && (
        <ClockField
          game={game}
          value={value.clock}
          onChange={(clock) => onChange({ ...value, clock })}
        />
      )}
    </>
  );
}

export function OptionFields({
  game,
  value: chosen,
  onChange,
}: Field<Options> & { game: GameInfo }) {
  const about = useAbout()(game.id);
  return game.options.map(({ id, values, default: usual }) => (
    <Choice
      key={id}
      label={optionName(about, id)}
      options={values.map((value) => ({
        value,
        label: valueName(about, id, value) ?? String(value),
      }))}
      value={chosen[id] ?? usual}
      onChange={(value) => onChange({ ...chosen, [id]: value })}
    />
  ));
}
