import styles from './line-chart.module.css';

/** Tell lines apart without colour. */
const dashes = ['none', '8 4', '2 4', '12 3 2 3', '5 8', '1 7'];

export interface Line {
  name: string;
  color: string;
  points: [x: number, y: number][];
}

interface Props {
  /** Says what the chart shows, to a reader who can't see it. */
  label: string;
  lines: Line[];
  /** From the bottom of the chart to its top, evenly spaced. */
  ticks: { y: number; text: string }[];
  marker?: number;
  onPick?: (x: number) => void;
}

export function LineChart({ label, lines, ticks, marker, onPick }: Props) {
  const xs = lines.flatMap(({ points }) => points.map(([x]) => x));
  const [left, bottom] = [Math.min(...xs), ticks[0]?.y ?? 0];
  const [width, height] = [Math.max(...xs) - left || 1, (ticks.at(-1)?.y ?? 1) - bottom];
  const across = (x: number) => (100 * (x - left)) / width;
  const down = (y: number) => 100 - (100 * (y - bottom)) / height;

  return (
    <figure className={styles.chart}>
      <div className={styles.ticks} aria-hidden>
        {ticks.map(({ y, text }) => (
          <span key={y}>{text}</span>
        ))}
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={label}
        data-picks={onPick && ''}
        onClick={({ clientX, currentTarget }) => {
          const box = currentTarget.getBoundingClientRect();
          onPick?.(Math.round(left + (width * (clientX - box.left)) / box.width));
        }}
      >
        {ticks.map(({ y }) => (
          <path key={y} className={styles.grid} d={`M0 ${down(y)}H100`} />
        ))}
        {marker !== undefined && <path className={styles.marker} d={`M${across(marker)} 0V100`} />}
        {lines.map(({ color, points }, line) => (
          <polyline
            key={line}
            points={points.map(([x, y]) => `${across(x)},${down(y)}`).join(' ')}
            stroke={color}
            strokeDasharray={dashes[line]}
          />
        ))}
      </svg>
      {lines.length > 1 && (
        <figcaption>
          {lines.map(({ name, color }, line) => (
            <span key={line}>
              <svg width={28} height={8} aria-hidden>
                <polyline points="1,4 27,4" stroke={color} strokeDasharray={dashes[line]} />
              </svg>
              {name}
            </span>
          ))}
        </figcaption>
      )}
    </figure>
  );
}
