import { COLORS, DRAGONS } from '@turnstone/underlings';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { DragonArt, EggArt, ElementIcon, HandlerArt } from '.';
import { legends } from './legends/legend';

/** What is left of a picture in greyscale: its paths, without their colours. */
function shapesOf(picture: ReactNode): string[] {
  return renderToStaticMarkup(picture).match(/ d="[^"]+"/g) ?? [];
}

const countDifferent = (pictures: ReactNode[]) =>
  new Set(pictures.map((picture) => shapesOf(picture).join())).size;

describe('the art', () => {
  it.each(DRAGONS)('draws $id and its egg as decoration', (dragon) => {
    for (const picture of [<DragonArt dragon={dragon} />, <EggArt dragon={dragon} cracked />]) {
      const markup = renderToStaticMarkup(picture);
      expect(markup).toMatch(/^<svg[^>]* aria-hidden="true".*<path/);
      expect(markup).not.toMatch(/NaN|undefined/);
    }
  });

  it('gives each legendary dragon a portrait of its own', () => {
    const legendary = DRAGONS.filter(({ family }) => family === 'legendary');
    expect(Object.keys(legends).sort()).toEqual(legendary.map(({ id }) => id).sort());
    expect(countDifferent(legendary.map((dragon) => <DragonArt dragon={dragon} />))).toBe(16);
  });

  it('builds the whelp, drake, wyvern and wyrm of a line differently', () => {
    const line = DRAGONS.filter(({ id }) => id.startsWith('blood-'));
    expect(countDifferent(line.map((dragon) => <DragonArt dragon={dragon} />))).toBe(4);
  });

  it('has one egg pattern for each family', () => {
    const families = new Set(DRAGONS.map(({ family }) => family));
    expect(countDifferent(DRAGONS.map((dragon) => <EggArt dragon={dragon} />))).toBe(families.size);
  });

  it('gives each element its own silhouette, which its socket shares', () => {
    const silhouettes = (hollow: boolean) =>
      COLORS.map((color) => shapesOf(<ElementIcon color={color} hollow={hollow} />)[0]);
    expect(new Set(silhouettes(false)).size).toBe(8);
    expect(silhouettes(true)).toEqual(silhouettes(false));
  });

  it('tells the six seats’ handlers apart without colour', () => {
    expect(countDifferent([0, 1, 2, 3, 4, 5].map((seat) => <HandlerArt seat={seat} />))).toBe(6);
  });
});
