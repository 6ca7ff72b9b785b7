const MIN_REPEATS = 4;
/** People do say "no, no, no, no", so a short phrase must repeat more often to count. */
const MIN_LOOP_TOKENS = 24;

/**
 * Over music and noise, greedy decoding can repeat a phrase without end. If the tokens end in such a
 * loop, this gives them up to the end of its first round. Time marks, which move on, all count as equal.
 */
export function withoutLoop(tokens: number[], firstMark: number): number[] | undefined {
  const at = (index: number): number => Math.min(tokens[index]!, firstMark);
  for (let period = 1; period * MIN_REPEATS <= tokens.length; period++) {
    let start = tokens.length - period;
    while (start > 0 && at(start - 1) === at(start - 1 + period)) start--;
    const length = tokens.length - start;
    if (length >= Math.max(MIN_LOOP_TOKENS, period * MIN_REPEATS)) {
      return tokens.slice(0, start + period);
    }
  }
  return undefined;
}
