export interface BatchLimits {
  /** The longest item's length times the number of items. A longer item goes alone. */
  paddedLength: number;
  items: number;
}

/** Indexes into `lengths`, shortest first, grouped so that little of a batch is padding. */
export function batchesByLength(lengths: number[], limits: BatchLimits): number[][] {
  const batches: number[][] = [];
  for (const index of [...lengths.keys()].sort((a, b) => lengths[a]! - lengths[b]!)) {
    const batch = batches.at(-1);
    if (batch && fits(batch, lengths[index]!)) batch.push(index);
    else batches.push([index]);
  }
  return batches;

  function fits(batch: number[], length: number): boolean {
    const paddedLength = (batch.length + 1) * length;
    const usedLength = batch.reduce((sum, index) => sum + lengths[index]!, length);
    const mostlyText = paddedLength <= usedLength * MAX_PADDING_RATIO;
    return batch.length < limits.items && paddedLength <= limits.paddedLength && mostlyText;
  }
}

const MAX_PADDING_RATIO = 1.2;

/** Indexes into `lengths`, dealt longest first into at most `count` shares of about equal length. */
export function evenShares(lengths: number[], count: number): number[][] {
  const shares = Array.from({ length: Math.min(count, lengths.length) }, (): number[] => []);
  const totals = shares.map(() => 0);
  for (const index of [...lengths.keys()].sort((a, b) => lengths[b]! - lengths[a]!)) {
    const lightest = totals.indexOf(Math.min(...totals));
    shares[lightest]!.push(index);
    totals[lightest]! += lengths[index]!;
  }
  return shares;
}
