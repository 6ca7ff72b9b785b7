import { groupBy } from '../../pack/group-by';
import { partIdentity } from '../../providers/cache-key';
import type { RequestPart } from '../../providers/types';
import type { Run } from '../types';
import { plannedRequests } from '../video-requests';

const asker = ({ settings: { respondent, method, chains } }: Run): string =>
  JSON.stringify([respondent, method, chains]);

const content = (parts: RequestPart[]): string => JSON.stringify(parts.map(partIdentity));

/** For two runs of the same questions. One's replies are then the other's. */
export function sendSameRequests(a: Run, b: Run): boolean {
  if (asker(a) !== asker(b)) return false;
  const pairs = a.questions.map((question, at) => [question, b.questions[at]!] as const);
  return [...groupBy(pairs, ([{ video }]) => video)].every(([video, ofVideo]) => {
    const [partsOfA, partsOfB] = [plannedRequests(a, video), plannedRequests(b, video)];
    return ofVideo.every(([inA, inB]) => content(partsOfA(inA)) === content(partsOfB(inB)));
  });
}
