import unhomoglyph from 'unhomoglyph';

/**
 * Two names read the same if either key is equal. One key can't do: "Ian" matches "ian" by case
 * and "lan" by looks, yet "ian" and "lan" are different names.
 */
export function nameKeys(name: string): { nameKey: string; lookKey: string } {
  const plain = name
    .replace(/[´`‘’ʼʻ′]/g, "'")
    .normalize('NFKD')
    .replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  return { nameKey: skeleton(foldCase(plain)), lookKey: skeleton(foldCase(skeleton(plain))) };
}

/** Going through capitals makes "ß" and "ss", and both Greek sigmas, meet. */
function foldCase(text: string): string {
  return text.toLowerCase().toUpperCase().toLowerCase();
}

/** Unicode's own test for text that can be confused (UTS #39). */
function skeleton(text: string): string {
  return unhomoglyph(text.normalize('NFD')).normalize('NFD');
}
