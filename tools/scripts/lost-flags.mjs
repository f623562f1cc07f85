/**
 * The flags among those of a usage text that npm kept for itself. It does so with all that come
 * before a `--`, which PowerShell drops, and leaves them in the environment.
 */
export function lostFlags(usage, environment = process.env) {
  const flags = new Set(usage.match(/(?<=^(?: +|npm run .* )--)[a-z][a-z-]*/gm));
  return [...flags]
    .filter((flag) => environment[`npm_config_${flag.replaceAll('-', '_')}`])
    .map((flag) => `--${flag}`);
}
