import { countOf } from '../base/wording';

export { fileSize } from '../base/wording';

export function dateAndTime(ms: number): string {
  return new Date(ms).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** Several replies to one question come from as many people, or from one model's trials. */
export const repliesOf = ({ kind }: { kind: string }, count: number): string =>
  countOf(count, kind === 'people' ? 'participant' : 'trial');
