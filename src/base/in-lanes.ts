/** Works through the items in order, at most `laneCount` at a time. */
export async function inLanes<T>(
  items: Iterable<T>,
  laneCount: number,
  work: (item: T) => Promise<void>,
): Promise<void> {
  const queue = [...items].values();
  const lanes = Array.from({ length: laneCount }, async () => {
    for (const item of queue) await work(item);
  });
  await Promise.all(lanes);
}

/** Gives a function that starts each piece of work once all the earlier ones have ended. */
export function oneAtATime(): <Result>(work: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const outcome = last.then(work);
    // Dropping the outcome keeps a large result from living until the next turn.
    last = outcome.then(ignore, ignore);
    return outcome;
  };
}

function ignore(): void {}
