import { at, range, type Game, type OptionValue } from '@turnstone/engine';
import { setupFor, type Setup } from './script';
import styles from './workbench.module.css';

interface Props {
  games: readonly Game[];
  game: Game;
  setup: Setup;
  onChange: (setup: Setup) => void;
}

export function SetupForm({ games, game, setup, onChange }: Props) {
  const { min, max } = game.players;
  return (
    <div className={styles.setup}>
      <Select
        label="Game"
        values={games.map(({ id }) => id)}
        value={game.id}
        onChange={(_, index) => onChange(setupFor(at(games, index), { seed: setup.seed }))}
      />
      <Select
        label="Players"
        values={range(max + 1).slice(min)}
        value={setup.players}
        onChange={(players) => onChange({ ...setup, players })}
      />
      {game.options?.map(({ id, values, default: usual }) => (
        <Select
          key={id}
          label={id}
          values={values}
          value={setup.options[id] ?? usual}
          onChange={(value) => onChange({ ...setup, options: { ...setup.options, [id]: value } })}
        />
      ))}
      <label>
        <span>Seed</span>
        <input
          type="number"
          defaultValue={setup.seed}
          onChange={({ target: { valueAsNumber: seed } }) => {
            if (Number.isInteger(seed)) onChange({ ...setup, seed });
          }}
        />
      </label>
    </div>
  );
}

function Select<Value extends OptionValue>(props: {
  label: string;
  values: readonly Value[];
  value: Value;
  onChange: (value: Value, index: number) => void;
}) {
  const { label, values, value, onChange } = props;
  return (
    <label>
      <span>{label}</span>
      <select
        value={String(value)}
        onChange={({ target: { selectedIndex } }) =>
          onChange(at(values, selectedIndex), selectedIndex)
        }
      >
        {values.map(String).map((text) => (
          <option key={text}>{text}</option>
        ))}
      </select>
    </label>
  );
}
