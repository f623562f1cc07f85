/** An event's id, from its code or its link as someone typed it. */
export function eventIdIn(typed: string): string {
  const code = /\/e\/([^/?#]+)/i.exec(typed)?.[1] ?? typed;
  return code
    .replaceAll('%20', '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
