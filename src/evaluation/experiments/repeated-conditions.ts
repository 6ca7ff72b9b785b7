import { footageName } from '../../pack/clip';
import { isBlank } from '../../pack/cloze';
import { partIdentity } from '../../providers/cache-key';
import type { RequestPart } from '../../providers/types';
import { settingsAsSent } from '../as-sent';
import { describeInputs } from '../describe-settings';
import type { Run, RunSettings } from '../types';
import { mayFindSubtitles, withLikelyVideos } from '../unchecked-videos';
import { plannedRequests } from '../video-requests';
import { episodesLabel, inputsLabel } from './labels';
import type { ConditionName } from './types';

/** Subtitles may yet be found inside a video that has not been fetched. */
function mostSent(run: Run): RunSettings {
  const sent = settingsAsSent(run);
  if (!mayFindSubtitles(run)) return sent;
  const inputs = run.settings.inputs.filter(
    (input) => input === 'subtitles' || sent.inputs.includes(input),
  );
  return { ...sent, inputs };
}

/** What a run was set to send and its pack does not have, such as `subtitles`. */
function missingFrom(run: Run): string[] {
  const [asked, sent] = [run.settings, mostSent(run)];
  const inputs = asked.inputs.filter((input) => !sent.inputs.includes(input));
  return [
    ...inputs.map((input) => describeInputs({ ...asked, inputs: [input] }).replace(/^the /, '')),
    ...(asked.episodes && !sent.episodes ? ['neighbouring episodes'] : []),
  ];
}

/**
 * Names each condition by what it really sends. One that then only repeats another gets a
 * `problem`: its row would suggest that the missing input makes no difference.
 */
export function namedAsSent(
  conditions: (ConditionName & { run: Run })[],
): { label: string; problem?: string }[] {
  const all = conditions.map(({ model, label, run }) => {
    const sent = mostSent(run);
    const { inputs, frames, episodes, rotation, method, chains } = sent;
    const identity = JSON.stringify([model, inputs, frames, episodes, rotation, method, chains]);
    return { label, asked: run.settings, sent, identity, missing: missingFrom(run) };
  });
  const leastMissingFirst = all.toSorted((a, b) => a.missing.length - b.missing.length);
  return all.map((own) => {
    const { label, asked, sent, identity, missing } = own;
    if (!missing.length) return { label };
    if (leastMissingFirst.find((other) => other.identity === identity) !== own)
      return { label, problem: `These videos have no ${missing.join(', and no ')}.` };
    return {
      label: label
        .replace(inputsLabel(asked), inputsLabel(sent))
        .replace(episodesLabel(asked), episodesLabel(sent)),
    };
  });
}

const asker = ({ settings: { respondent, method, chains } }: Run): string =>
  JSON.stringify([respondent, method, chains]);

const content = (parts: RequestPart[]): string => JSON.stringify(parts.map(partIdentity));

/** For two runs of the same questions. One's replies are then the other's. */
export function sendSameRequests(one: Run, other: Run): boolean {
  if (asker(one) !== asker(other)) return false;
  const [a, b] = [withLikelyVideos(one), withLikelyVideos(other)];
  const compared = new Set<string>();
  for (const [at, inA] of a.questions.entries()) {
    const { video, type } = inA;
    const inB = b.questions[at]!;
    // But for a cloze's or a blank's, requests on the same footage differ only in the question.
    if (type !== 'cloze' && !isBlank(inA)) {
      if (inA === inB && compared.has(footageName(inA))) continue;
      compared.add(footageName(inA));
    }
    const [ofA, ofB] = [plannedRequests(a, video)(inA), plannedRequests(b, video)(inB)];
    if (content(ofA) !== content(ofB)) return false;
  }
  return true;
}
