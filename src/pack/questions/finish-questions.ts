import { oncePerText } from '../../base/memoise';
import { hidesSpeech, isBlank, maskCues } from '../cloze';
import { error, warning } from '../problems';
import type { PackVideo, Problem, Question } from '../types';
import type { MatchedVideos } from '../videos/match-videos';
import type { VideoLinks } from '../videos/video-links';
import { folded, looseVideoName } from '../videos/video-names';
import { askedAgain, withoutConflicts } from './conflicts';
import { derivedId, withFilesApart, withoutRepeats } from './ids';
import type { DraftQuestion } from './types';

/** A table may leave out the video column when the pack has only one video, or is only scored. */
export function withKnownVideo(
  drafts: DraftQuestion[],
  videoPaths: string[],
  problems: Problem[],
): DraftQuestion[] {
  if (videoPaths.length === 1) return drafts;
  const unnamed = drafts.filter(({ question }) => !question.video);
  for (const file of new Set(unnamed.map((draft) => draft.file))) {
    const fault = `This table has no "video" column, and the pack has ${videoPaths.length} videos.`;
    const remedy = 'add the column, or give exactly one video.';
    problems.push(
      videoPaths.length
        ? error(file, `${fault} To use it, ${remedy}`)
        : warning(file, `${fault} Predictions can be scored. To ask a model, ${remedy}`),
    );
  }
  return videoPaths.length ? drafts.filter(({ question }) => question.video) : drafts;
}

/** Ties the questions to their videos, and gives each an id of its own. */
export function finishQuestions(
  drafts: DraftQuestion[],
  { idOf }: MatchedVideos,
  links: VideoLinks,
  problems: Problem[],
): Question[] {
  const spell = firstSpellings();
  const identified = withFilesApart(drafts).map((draft) => {
    const { question, file } = draft;
    const length = links.size > 0 && links.get(looseVideoName(question.video))?.length;
    const tags = Object.entries({ ...(length && { video_length: length }), ...question.tags });
    const finished: Question = {
      ...question,
      id: question.id || derivedId(question),
      video: idOf(question.video, file),
      evidence: question.evidence.map((span) => ({ ...span, video: idOf(span.video, file) })),
      tags: Object.fromEntries(tags.map(([name, value]) => [name, spell(`tag ${name}`, value)])),
    };
    for (const field of ['dimension', 'task', 'split'] as const) {
      if (question[field]) finished[field] = spell(field, question[field]);
    }
    return { isIdDerived: !question.id, ...draft, question: finished };
  });
  const again = askedAgain(identified);
  return withoutRepeats(withoutConflicts(identified, again, problems), again, problems);
}

/** Sentences about one question. They name no group, so `US.` and `us` both stay as written. */
const PROSE = ['tag explanation', 'tag statement'];

/** `Humour`, `humour` and `Humour.` are one group in a report, under the spelling that came first. */
export function firstSpellings(): (field: string, written: string) => string {
  const spellings = new Map<string, string>();
  const stemOf = oncePerText((written) => folded(written).replace(/(?<=\p{L})[.。]$/u, ''));
  return (field, written) => {
    if (PROSE.includes(field)) return written;
    const key = `${field} ${stemOf(written)}`;
    if (!spellings.has(key)) spellings.set(key, written);
    return spellings.get(key)!;
  };
}

/** A row that is called a blank but shows none gets one, where that keeps its answer from it. */
export function withBlanksShown(
  questions: Question[],
  drafts: DraftQuestion[],
  videos: PackVideo[],
): Question[] {
  const fillIns = new Set(
    drafts.flatMap(({ question, isFillIn }) => (isFillIn ? question.text : [])),
  );
  const cuesOf = new Map(videos.map(({ id, subtitles }) => [id, subtitles?.cues]));
  return questions.map((question) => {
    if (!fillIns.has(question.text) || isBlank(question)) return question;
    const shown = { ...question, text: `${question.text} ____` };
    return isBlank(shown) && hidesSpeech(cuesOf.get(question.video) ?? [], shown)
      ? shown
      : question;
  });
}

/** Clozes whose passage cannot be found. */
export function maskingProblems(
  drafts: DraftQuestion[],
  { idOf }: MatchedVideos,
  videos: PackVideo[],
): Problem[] {
  const cuesOf = new Map(videos.map(({ id, subtitles }) => [id, subtitles?.cues]));
  return drafts.flatMap(({ question, file, where }) => {
    if (question.type !== 'cloze' || question.gap) return [];
    const cues = cuesOf.get(idOf(question.video, file)) ?? [];
    if (!cues.length || maskCues(cues, question).length) return [];
    return warning(
      where,
      'This cloze has no gap, and its answer is not in the subtitles, so it is asked without them. Add gap_start_s and gap_end_s.',
    );
  });
}
