import { renderToStaticMarkup } from 'react-dom/server';
import { Emblem } from './emblem';

it('gives each of six seats a shape of its own, so that colour is not needed', () => {
  const shapes = [0, 1, 2, 3, 4, 5].map(
    (seat) => / d="([^"]+)"/.exec(renderToStaticMarkup(<Emblem seat={seat} />))[1],
  );
  expect(new Set(shapes).size).toBe(6);
});
