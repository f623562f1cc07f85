import { api, expect } from './fixtures';
import { button, playElsewhere, region, seat } from './table';

/** Has players blunder through a game up to step `last`, and opens its review for the first. */
export async function openReview(players, game, last = Infinity) {
  const [reader, rival] = players;
  const id = await seat(players, game);
  await playElsewhere(players, id, last);
  if (last !== Infinity) await api(rival, `POST /api/tables/${id}/resign`);
  return openReviewOf(reader, id);
}

export async function openReviewOf(reader, id) {
  await reader.goto(`/t/${id}/replay`);
  await button(reader, 'Review this game').click();

  const cards = region(reader, 'Review').getByRole('article');
  await expect(cards.first()).toBeVisible({ timeout: 120_000 });
  const { findings } = await api(reader, `GET /api/tables/${id}/review`);
  return { id, cards, ...findings };
}
