/** The item at an index that the rules know to exist. Throws if they were wrong. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

/** 0, 1, … up to, but not including, `length`. */
export function range(length: number): number[] {
  const numbers = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
