import { holdsAnswer, maskCues } from '../cloze';
import type { MatchedVideos } from '../match-videos';
import { error, quoted, warning } from '../problems';
import { answerText } from '../question';
import type { PackVideo, Problem, Question } from '../types';
import type { VideoLinks } from '../video-links';
import { folded, looseVideoName } from '../video-names';
import { withoutConflicts } from './conflicts';
import { derivedId, withoutRepeats } from './ids';
import type { DraftQuestion } from './types';

/** A table may leave out the video column when the pack has only one video. */
export function withKnownVideo(
  drafts: DraftQuestion[],
  videoPaths: string[],
  problems: Problem[],
): DraftQuestion[] {
  if (videoPaths.length === 1) return drafts;
  for (const file of new Set(
    drafts.filter(({ question }) => !question.video).map((draft) => draft.file),
  )) {
    problems.push(
      error(
        file,
        `This table has no "video" column, and the pack has ${videoPaths.length} videos. Add the column, or give exactly one video.`,
      ),
    );
  }
  return drafts.filter(({ question }) => question.video);
}

/** Ties the questions to their videos, and gives each an id of its own. */
export function finishQuestions(
  drafts: DraftQuestion[],
  { idOf }: MatchedVideos,
  links: VideoLinks,
  problems: Problem[],
): Question[] {
  const spell = firstSpellings();
  const identified = drafts.map((draft) => {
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
    return { ...draft, question: finished, isIdDerived: !question.id };
  });
  return withoutRepeats(withoutConflicts(identified, problems), problems);
}

/** `Humour`, `humour` and `Humour.` are one group in a report, under the spelling that came first. */
export function firstSpellings(): (field: string, written: string) => string {
  const spellings = new Map<string, string>();
  return (field, written) => {
    const key = `${field} ${folded(written).replace(/(?<=\p{L})[.。]$/u, '')}`;
    if (!spellings.has(key)) spellings.set(key, written);
    return spellings.get(key)!;
  };
}

/** Blanks whose subtitles are not hidden as their author may expect. */
export function maskingProblems(
  drafts: DraftQuestion[],
  { idOf }: MatchedVideos,
  videos: PackVideo[],
): Problem[] {
  const cuesOf = new Map(videos.map(({ id, subtitles }) => [id, subtitles?.cues]));
  return drafts.flatMap(({ question, file, where, isFillIn }) => {
    if (question.type === 'cloze' ? question.gap : !isFillIn || question.options.length) return [];
    const cues = cuesOf.get(idOf(question.video, file)) ?? [];
    if (question.type !== 'cloze') {
      if (!holdsAnswer(cues, answerText(question))) return [];
      return warning(
        where,
        `The subtitles hold the answer to this blank, ${quoted(answerText(question))}, and are sent as they are. Set the type to cloze to hide it, or to ${question.type} to confirm this.`,
      );
    }
    if (!cues.length || maskCues(cues, question).length) return [];
    return warning(
      where,
      'This cloze has no gap, and its answer is not in the subtitles, so it is asked without them. Add gap_start_s and gap_end_s.',
    );
  });
}
