import { version } from '../../package.json';
import { sum } from '../base/averages';
import { groupBy } from '../base/group-by';
import { countOf } from '../base/wording';
import { defaultSettings } from '../evaluation/settings';
import type { AnswerRecord, Run, RunResults } from '../evaluation/types';
import { PROMPT_VERSION } from '../methods/prompts';
import { emptyPack } from '../pack/empty-pack';
import type { Reply } from '../providers/types';
import { countedAnswers, onePerPerson } from './collect';
import { CONDITION_LABELS, type Condition } from './conditions';
import { paperOf, type Paper } from './paper';
import { replyText } from './reply-text';
import type { Return } from './return-code';
import type { Study } from './study';

export const peopleRunId = ({ design }: Study, condition: Condition): string =>
  `study-${design.id}-${condition}`;

/** The people of one condition as a run, with only the questions that someone answered. */
export function peopleRun(
  study: Study,
  all: Return[],
  condition: Condition,
): RunResults | undefined {
  const isOwn = (sent: Return): boolean => sent.condition === condition;
  const returns = onePerPerson(all).filter(isOwn);
  const paper = paperOf(study);
  const counted = countedAnswers(paper, returns);
  const given = groupBy(counted, ({ question }) => question);
  if (study.rating || !given.size) return undefined;

  const answered = [...study.questions.entries()].filter(([at]) => given.has(at));
  const answers = answered.map(([at, { id }]): AnswerRecord => {
    const [first, ...others] = given.get(at)!.map((answer) => asReply(replyText(answer.given)));
    const participants = given.get(at)!.map(({ participant }) => participant);
    return { kind: 'reply', questionId: id, replies: [first!, ...others], participants };
  });
  const questions = answered.map(([, question]) => question);
  const seen = new Set(questions.map(({ video }) => video));
  const unseen = sum(returns.map((sent) => sent.answers.length)) - counted.length;
  const run: Run = {
    ...studyAsRun(study, condition),
    questions,
    videos: study.videos.filter((video) => seen.has(video.id)),
    notes: [
      ...notesOn(paper, returns),
      ...notCounted(all.filter(isOwn).length - returns.length, 'return', REPEATED),
      ...notCounted(unseen, 'answer', UNSEEN),
      ...correctionNote(study),
      ...study.notes,
    ],
  };
  return { run, answers, metrics: [], errorLabels: [], possiblyBilled: 0 };
}

/** With all the study's questions and videos. */
export function studyAsRun(study: Study, condition: Condition = 'full'): Run {
  const { createdAtMs, pack, questions, videos, series, notes } = study;
  const { id, title, seed, frames } = study.design;
  const settings = defaultSettings(emptyPack(title), {
    kind: 'people',
    study: { id, title },
    condition: CONDITION_LABELS[condition],
  });
  return {
    id: peopleRunId(study, condition),
    versions: { throughline: version, prompts: PROMPT_VERSION },
    settings: { ...settings, split: study.selection.split, seed, frames },
    ...{ createdAtMs, pack, questions, videos, series, notes },
  };
}

const REPEATED = 'from a Prolific ID that took part more than once';
const UNSEEN = 'about a video that the participant was not shown';

const notCounted = (count: number, noun: string, why: string): string[] =>
  count ? [`Not counted: ${countOf(count, noun)} ${why}.`] : [];

function correctionNote({ correctedAtMs = {} }: Study): string[] {
  const ids = Object.keys(correctedAtMs);
  if (!ids.length) return [];
  return [
    `Marked by a key that was corrected in the pack: ${countOf(ids.length, 'question')}, such as “${ids[0]}”. A run with the earlier key is compared without them.`,
  ];
}

function notesOn({ questions }: Paper, returns: Return[]): string[] {
  const answeredUnseen = ({ answers, viewings }: Return): boolean => {
    const answeredOn = new Set(answers.map(({ question }) => questions[question]!.video));
    return viewings.some(
      ({ video, watchedPercent }) => (watchedPercent ?? 100) < 50 && answeredOn.has(video),
    );
  };
  const people = (test: (sent: Return) => boolean, what: string): string[] => {
    const count = returns.filter(test).length;
    return count ? [`${countOf(count, 'participant')} ${what}.`] : [];
  };
  return [
    ...people(({ finished }) => !finished, 'stopped early; the answers given so far count'),
    ...people(
      ({ viewings }) => viewings.some(({ skipped }) => skipped),
      'skipped a video that would not play; its questions are not marked',
    ),
    ...people(({ playback }) => playback === 'failed', 'failed the playback check and went on'),
    ...people(answeredUnseen, 'answered on a video after watching less than half of it'),
    ...people(({ together }) => together, 'watched on a projector'),
  ];
}

function asReply(text: string): Reply {
  return { text, finish: 'complete', usage: null, costUsd: 0, frameTimesSeconds: [] };
}
