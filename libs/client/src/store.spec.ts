import { Store } from './store';

class Counter extends Store<{ count: number }> {
  add(): void {
    this.update({ count: this.get().count + 1 });
  }
}

it('replaces its state, and tells listeners until they leave', () => {
  const counter = new Counter({ count: 0 });
  const first = counter.get();
  const heard: number[] = [];
  const unsubscribe = counter.subscribe(() => heard.push(counter.get().count));

  counter.add();
  unsubscribe();
  counter.add();

  expect(heard).toEqual([1]);
  expect(first).toEqual({ count: 0 });
});

it('waits for the first state that passes a test, which may be the present one', async () => {
  const counter = new Counter({ count: 0 });
  const awaited = [0, 1].map((least) => counter.until(({ count }) => count >= least));

  counter.add();
  counter.add();

  expect(await Promise.all(awaited)).toEqual([{ count: 0 }, { count: 1 }]);
});
