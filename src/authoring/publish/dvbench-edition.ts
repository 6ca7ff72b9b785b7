import { extensionOf } from '../../base/paths';
import { CLOZE_MASK, maskCues } from '../../pack/cloze';
import { reorderOptions } from '../../pack/question';
import { drawnOrder } from '../../pack/questions/drawn-order';
import { parseSubtitles } from '../../pack/subtitles/read-subtitles';
import { DIMENSIONS } from '../../pack/taxonomy';
import type { Cue, Question } from '../../pack/types';
import { mayReorder, NO_TEXT } from '../items';
import type { Project, Video } from '../project';
import { inOneSpelling, type Edition } from './edition';
import { subRip } from '../../pack/subtitles/write-subtitles';
import { stemOf } from '../../pack/videos/video-names';

const RELEASE_TYPES: Partial<Record<Question['type'], string>> = {
  exact: 'EM',
  choice: 'MCQ_single',
  multi: 'MCQ_multiple',
  cloze: 'Open_ended',
};
const RELEASE_TAGS = [
  'chart_type',
  'animation_editorial_layer',
  'chart_reas_type',
  'alignment_semantic_label',
];
/** The release's own loader drops further columns, and ours keeps them. */
const FURTHER_TAGS = [
  'made_by',
  'made_with',
  'edited_by_person',
  'reviewed',
  'narrative_kind',
  'video_length',
];
const MOST_DISTRACTORS = 3;

/** The part of an edition that DVBench's format can hold, as that format gives it back. */
export function dvbenchEdition(project: Project, edition: Edition): Edition {
  const cuesOf = new Map(edition.videos.map(({ id, cues }) => [id, cues]));
  const leftOut = [...edition.leftOut];
  const questions = edition.questions.flatMap((question) => {
    const converted = inRelease(question, cuesOf.get(question.video)!);
    if (typeof converted !== 'string') return converted;
    leftOut.push({ item: project.items.get(question.id)!, reason: converted });
    return [];
  });
  return {
    ...edition,
    format: 'dvbench',
    asking: undefined,
    // Without one, a reader would assume the licence of DVBench itself.
    licence: edition.licence || 'Not stated',
    videos: numbered(edition.videos),
    questions: inOneSpelling(questions),
    leftOut,
  };
}

/** The release finds a video by its number. */
function numbered(videos: Video[]): Video[] {
  if (videos.every(({ name }) => /^\d+$/.test(stemOf(name)))) return videos;
  return videos.map((video, at) => ({
    ...video,
    name: video.name === stemOf(video.name) ? `${at + 1}` : `${at + 1}.${extensionOf(video.name)}`,
    title: video.title || stemOf(video.name),
  }));
}

/** The question as the release would hold it, or why it cannot. */
function inRelease(question: Question, cues: Cue[]): Question | string {
  const { type, dimension = '', options, answer } = question;
  if (!RELEASE_TYPES[type]) return 'DVBench has no true-or-false or open questions.';
  if (question.clip) return 'DVBench cannot keep a question to part of its video.';
  if (!DIMENSIONS.dvbench.includes(dimension)) return "Its dimension is not one of DVBench's five.";
  if ((type === 'cloze') !== (dimension === 'Alignment'))
    return 'In DVBench, a cloze and the dimension Alignment go together.';
  const tags = [...RELEASE_TAGS, ...FURTHER_TAGS].flatMap((name) => {
    const value = question.tags[name];
    return value ? [[name, name === 'alignment_semantic_label' ? value.toLowerCase() : value]] : [];
  });
  const { task, ...rest } = question;
  const bare: Question = { ...rest, evidence: [], tags: Object.fromEntries(tags) };
  if (answer.kind === 'text') return type === 'cloze' ? withMaskedSubtitles(bare, cues) : bare;

  if (options.length - answer.indices.length > MOST_DISTRACTORS)
    return 'DVBench takes at most three distractors.';
  if (
    type === 'multi' &&
    (answer.indices.length < 2 || answer.indices.some((at) => options[at]!.includes(';')))
  ) {
    return 'DVBench needs two or more right options, with no semicolon in them.';
  }
  if (type === 'choice' && NO_TEXT.test(options[answer.indices[0]!]!)) {
    return 'Its right option would be read as an empty or broken cell.';
  }
  const listed = listedOrder(bare);
  const order = drawnOrder(bare.id, options.length).map((at) => listed[at]!);
  return mayReorder(bare) || order.every((old, at) => old === at)
    ? reorderOptions(bare, order)
    : "An option points to others by their place, which DVBench's order would change.";
}

/** Right options first. Those already in the official order come back in it. */
function listedOrder({ id, options, answer }: Question): number[] {
  const official = drawnOrder(id, options.length);
  const isWrong = (at: number): number =>
    Number(answer.kind === 'options' && !answer.indices.includes(at));
  return [...options.keys()].sort((a, b) => isWrong(a) - isWrong(b) || official[a]! - official[b]!);
}

function withMaskedSubtitles(question: Question, cues: Cue[]): Question | string {
  if (question.text.includes('-->') && question.text.includes(CLOZE_MASK)) return question;
  const shown = maskCues(cues, question);
  const masked = shown.filter(({ text }) => text.includes(CLOZE_MASK));
  if (!masked.length) return "DVBench's cloze needs the video's subtitles, with a line in the gap.";
  const text = subRip(shown);
  if (text.includes('\\n') || parseSubtitles('', text).cues.length !== shown.length) {
    return "Its subtitles hold markup or times, which DVBench's format would misread.";
  }
  const endSeconds = Math.max(...masked.map((cue) => cue.endSeconds));
  return {
    ...question,
    text,
    gap: { startSeconds: masked[0]!.startSeconds, endSeconds },
  };
}

/** A question of a DVBench edition as a row of `DVBench_QA.jsonl`. */
export function releaseRow(question: Question, videoName: string): Record<string, string> {
  const { id, type, text, options, answer, dimension, split, tags } = question;
  const listed = listedOrder(question).map((at) => options[at]!);
  const right = answer.kind === 'text' ? [answer.text] : listed.splice(0, answer.indices.length);
  return {
    question_id: id,
    question_type: RELEASE_TYPES[type]!,
    video: stemOf(videoName),
    dimension: dimension!,
    question: type === 'cloze' ? text.replaceAll('\n', '\\n') : text,
    answer: right.join('; '),
    ...Object.fromEntries(
      [1, 2, 3].map((number) => [`distractor${number}`, listed[number - 1] ?? '']),
    ),
    ...Object.fromEntries(RELEASE_TAGS.map((name) => [name, ''])),
    ...tags,
    ...(split && { split }),
  };
}
