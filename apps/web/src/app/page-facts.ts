import type { PageFacts } from '@turnstone/contracts';
import { headers } from 'next/headers';

/** What the server has looked up for the request that is being rendered. */
export async function pageFacts(): Promise<PageFacts> {
  return JSON.parse(decodeURIComponent((await headers()).get('x-page-facts') ?? '')) as PageFacts;
}
