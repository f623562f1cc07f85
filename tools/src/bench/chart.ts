import { figure } from '../markdown';

export interface Panel {
  title: string;
  unit: string;
  bars: { label: string; value: number; highlighted: boolean }[];
}

const COLUMNS = 2;
const [LABEL, LONGEST_BAR, VALUE] = [175, 175, 80];
const PANEL_WIDTH = LABEL + LONGEST_BAR + VALUE;
const [MARGIN, ROW, BAR] = [16, 22, 14];

// It brings its own background, since a page's theme need not be the one that the system prefers.
const STYLE = `<style>
svg { --paper: #ffffff; --ink: #1f2328; --plain: #8c959f; --highlight: #0969da }
@media (prefers-color-scheme: dark) {
  svg { --paper: #0d1117; --ink: #e6edf3; --plain: #6e7681; --highlight: #4493f8 }
}
text { font: 12px system-ui, sans-serif; fill: var(--ink) }
.title { font-size: 13px; font-weight: 600 }
.paper { fill: var(--paper) }
.plain { fill: var(--plain) }
.highlight { fill: var(--highlight) }
</style>`;

/** Bar charts side by side, as SVG. Each has a linear scale of its own, from zero. */
export function barChart(description: string, panels: Panel[]): string {
  const panelHeight = (Math.max(...panels.map(({ bars }) => bars.length)) + 2) * ROW;
  const width = 2 * MARGIN + COLUMNS * PANEL_WIDTH;
  const height = MARGIN + Math.ceil(panels.length / COLUMNS) * panelHeight;
  const placed = panels.flatMap((panel, index) => {
    const x = MARGIN + (index % COLUMNS) * PANEL_WIDTH;
    const y = MARGIN + Math.floor(index / COLUMNS) * panelHeight;
    return [`<g transform="translate(${x} ${y})">`, ...draw(panel), '</g>'];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
    `<title>${escaped(description)}</title>`,
    STYLE,
    `<rect class="paper" width="${width}" height="${height}" rx="6"/>`,
    ...placed,
    '</svg>\n',
  ].join('\n');
}

function draw({ title, unit, bars }: Panel): string[] {
  const most = Math.max(...bars.map(({ value }) => value));
  const rows = bars.flatMap(({ label, value, highlighted }, index) => {
    const top = (index + 1) * ROW;
    const baseline = top + BAR - 3;
    const length = Math.max(1, Math.round((LONGEST_BAR * value) / most));
    return [
      `<text y="${baseline}">${escaped(label)}</text>`,
      `<rect class="${highlighted ? 'highlight' : 'plain'}" x="${LABEL}" y="${top}" width="${length}" height="${BAR}"/>`,
      `<text x="${LABEL + length + 6}" y="${baseline}">${figure(value)} ${escaped(unit)}</text>`,
    ];
  });
  return [`<text class="title" y="${BAR - 3}">${escaped(title)}</text>`, ...rows];
}

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
