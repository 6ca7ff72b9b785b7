export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** An item without a value adds nothing. */
export const sumOf = <Item>(
  items: Item[],
  valueOf: (item: Item) => number | null | undefined,
): number => items.reduce((total, item) => total + (valueOf(item) ?? 0), 0);

/** Of numbers from 0 up. `Math.max` cannot take a long list. */
export const largest = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

export const mean = (values: number[]): number => sum(values) / values.length;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}
