/** How V8 words a slip of ours, which a reader may have caught and passed on as the cause. */
const ENGINE_WORDS =
  /Cannot (read|set) propert|is not (a function|iterable)|Cannot convert|Cannot destructure|Maximum call stack|Invalid (\w+ length|typed array|time value|regular)|outside the bounds|allocation failed/;

const SHARED = [Object, Object.prototype, Array.prototype, Object.prototype.toString];
const sharedFields = () => SHARED.flatMap((each) => Object.getOwnPropertyNames(each)).join();
const UNTOUCHED = sharedFields();

/** Rejects unless `read` ends in a result or in an error that was written for a person. */
export async function expectClearOutcome(read: () => unknown): Promise<void> {
  let messages: unknown;
  try {
    messages = await read();
  } catch (error) {
    if (!(error instanceof Error) || error.name !== 'Error' || !error.message) throw error;
    if (ENGINE_WORDS.test(error.message)) throw error;
  }
  const unclear = [messages].flat().find((message) => ENGINE_WORDS.test(String(message)));
  if (unclear) throw new Error(`An unclear message: ${unclear}`);
  if (sharedFields() !== UNTOUCHED) throw new Error('A prototype has gained a field.');
}
