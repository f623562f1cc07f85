import { siteForTests } from '../test/site';

const site = siteForTests();

it('keeps sessions and games over a restart', async () => {
  const ann = await site.guest('Ann');
  const id = await site.table('up-and-down', [ann, 'bot']);
  await site.clock.advance();
  const live = await ann.watch(id);
  await ann.move(id);
  const before = await ann.look(id);
  await live.until(({ table }) => table?.seq === before.seq);
  await site.withoutDatabase(() => expect(ann.look(id)).rejects.toMatchObject({ status: 503 }));

  await site.restart();

  expect(await ann.look(id)).toEqual(before);
});
