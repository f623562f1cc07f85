import { upAndDown } from '@turnstone/up-and-down';
import { api } from './fixtures';
import { stage } from './staging';
import { moveElsewhere, truth } from './table';

/** With this hand, a draw throws away a third of the chance to win. */
const HAND = '8D,7H,JS,10D,QD';

/**
 * A finished game of Up and Down whose one decision is a blunder. Random play makes only slight
 * mistakes, which a review may miss, and a whole game takes a busy machine minutes to review.
 */
export async function blunder(site, page) {
  const wanted = ({ turn, players }) => turn === 0 && String(players[0].hand) === HAND;
  await stage(site, page, { game: upAndDown, wanted });
  const { id: staged, seq } = await truth(page);
  await api(page, `POST /api/tables/${staged}/resign`);

  const seats = ['me', 'bot:easy'];
  const { id } = await api(page, `POST /api/tables/${staged}/branches`, { seq, seats });
  await page.goto(`/t/${id}`);
  await moveElsewhere(page, () => ({ type: 'draw' }));
  await api(page, `POST /api/tables/${id}/resign`);
  return id;
}
