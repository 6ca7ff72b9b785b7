import { groupBy } from '../../base/group-by';
import { nameKey } from '../../base/name-key';
import { plainText } from '../../base/plain-text';
import { firstSpellings } from '../../pack/questions/finish-questions';
import { whyNoTwins, withDeclaredColumns } from '../../pack/twins';
import type { AnnotatedSpan, Cue, Question } from '../../pack/types';
import { castOf, placeOf, spanLabel, toMilliseconds } from '../annotation';
import { faultOf, questionOf } from '../items';
import { aboutOf, inOrder, type About, type Item, type Project, type Video } from '../project';
import { provenanceTags } from '../provenance';
import { assignSplits } from './split';

export interface LeftOut {
  item: Item;
  reason: string;
}

/** What an export holds. Everything names a video by its `Video.id`. */
export interface Edition {
  format: 'native' | 'dvbench';
  title: string;
  language: string;
  licence: string;
  asking?: About['asking'];
  videos: Video[];
  series: {
    id: string;
    title: string;
    genre: string;
    theme: string;
    episodes: string[];
    characters: { name: string; description: string; portrait: string }[];
  }[];
  spans: AnnotatedSpan[];
  questions: Question[];
  leftOut: LeftOut[];
}

const UNREVIEWED = 'Not reviewed yet.';

function whyLeftOut(item: Item, includeUnreviewed: boolean): string | undefined {
  if (item.status === 'rejected') return 'Rejected.';
  if (item.status === 'sent-back') return 'Sent back.';
  return (
    faultOf(item) ?? (item.status === 'accepted' || includeUnreviewed ? undefined : UNREVIEWED)
  );
}

/** A project as a pack in Throughline's own format. */
export function editionOf(project: Project): Edition {
  const about = aboutOf(project);
  const judged = inOrder(project.items).map((item) => ({
    item,
    reason: project.videos.has(item.video)
      ? whyLeftOut(item, about.includeUnreviewed)
      : 'Its video was removed.',
  }));
  const questions = judged
    .filter(({ reason }) => !reason)
    .map(({ item }) =>
      questionOf({
        ...item,
        evidence: item.evidence.filter(({ video }) => project.videos.has(video)),
        tags: { ...item.tags, ...provenanceTags(item) },
      }),
    );
  const videos = inOrder(project.videos).map((video) => ({
    ...video,
    title: plainText(video.title),
    cues: tidyCues(video.cues),
  }));
  const episodes = groupBy(videos, ({ series }) => series);
  return {
    format: 'native',
    title: plainText(about.title) || 'Untitled pack',
    language: plainText(about.language) || 'en',
    licence: plainText(about.licence),
    asking: about.asking,
    videos,
    series: inOrder(project.series)
      .filter(({ id }) => episodes.has(id))
      .map(({ id, title, genre, theme }) => ({
        id,
        title: plainText(title) || id,
        genre: plainText(genre),
        theme: plainText(theme),
        episodes: episodes.get(id)!.map((video) => video.id),
        characters: castOf(project, id)
          .filter(({ name }) => plainText(name))
          .map(({ name, description, portrait }) => ({
            name: plainText(name),
            description: plainText(description),
            portrait,
          })),
      })),
    spans: inOrder(project.spans)
      .map((span) => ({
        ...placeOf(span),
        kind: span.kind,
        label: plainText(spanLabel(project, span)),
      }))
      .filter(({ label, video }) => label && project.videos.has(video)),
    questions: withSplits(project, inOneSpelling(withWholePairs(about, questions))),
    leftOut: judged.flatMap(({ item, reason }) => (reason ? { item, reason } : [])),
  };
}

/** A question whose twin was left out, or no longer matches it, stands alone. */
function withWholePairs({ asking }: About, questions: Question[]): Question[] {
  if (!asking?.columns.includes('twin')) return questions;
  const declared = questions.map(
    (question) => withDeclaredColumns({ question, where: '' }, asking.columns, []).question,
  );
  const byId = new Map(declared.map((question) => [question.id, question]));
  return declared.map((question) => {
    if (!question.twin || !whyNoTwins(question, byId.get(question.twin))) return question;
    const tags = Object.entries(question.tags).filter(([name]) => nameKey(name) !== 'twin');
    return { ...question, twin: undefined, tags: Object.fromEntries(tags) };
  });
}

function tidyCues(cues: Cue[]): Cue[] {
  return cues
    .map(({ startSeconds, endSeconds, text }) => ({
      startSeconds: toMilliseconds(startSeconds),
      endSeconds: toMilliseconds(Math.max(startSeconds, endSeconds)),
      text: text
        .split(/[\r\n]/)
        .map(plainText)
        .filter(Boolean)
        .join('\n'),
    }))
    .filter(({ text }) => text)
    .sort((a, b) => a.startSeconds - b.startSeconds);
}

/** A pack's reader makes one group of `Bar` and `bar.`, so the export does so first. */
export function inOneSpelling(questions: Question[]): Question[] {
  const spell = firstSpellings();
  return questions.map((question) => {
    const tags = Object.entries(question.tags).map(([name, value]) => [
      name,
      spell(`tag ${name}`, value),
    ]);
    const spelled: Question = { ...question, tags: Object.fromEntries(tags) };
    for (const field of ['dimension', 'task', 'split'] as const) {
      if (question[field]) spelled[field] = spell(field, question[field]);
    }
    return spelled;
  });
}

function withSplits(project: Project, questions: Question[]): Question[] {
  const { splitting, seed } = aboutOf(project);
  if (splitting === 'keep') return questions;
  // Questions made from one statement give each other away, so they are never parted. Nor are twins.
  const groupOf = ({ id, video, tags }: Question): string =>
    splitting === 'series' ? project.videos.get(video)!.series || video : (tags.statement ?? id);
  const byId = new Map(questions.map((question) => [question.id, question]));
  const splits = assignSplits(
    questions,
    seed,
    (question) => [question, byId.get(question.twin ?? '') ?? question].map(groupOf).sort()[0]!,
  );
  return questions.map((question) => ({ ...question, split: splits.get(question.id)! }));
}
