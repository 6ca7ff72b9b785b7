import { baseName } from '../../base/paths';
import { quoted } from '../../pack/problems';
import type { Pack, Question } from '../../pack/types';
import { stemOf } from '../../pack/videos/video-names';
import type { Edition } from './edition';

function essence(question: Question, nameOf: (video: string) => string): string {
  const { video, type, text, options, answer, dimension, task, split, gap, evidence } = question;
  const spans = evidence.map((span) => [nameOf(span.video), span.startSeconds, span.endSeconds]);
  const times = [gap, question.clip].flatMap((span) => [span?.startSeconds, span?.endSeconds]);
  const tags = Object.entries(question.tags).sort();
  const asked = [nameOf(video), type, text, options, answer];
  return JSON.stringify([asked, dimension, task, split, times, spans, tags]);
}

/** Throws unless every question is as it was in `pack`, which was read from the edition's files. */
export function checkReadBack(edition: Edition, pack: Pack): void {
  const stems = new Map(edition.videos.map(({ id, name }) => [id, stemOf(name)]));
  const read = new Map(
    pack.questions.map((each) => [each.id, essence(each, (id) => stemOf(baseName(id)))]),
  );
  const changed = edition.questions.find(
    (each) => read.get(each.id) !== essence(each, (id) => stems.get(id)!),
  );
  if (!changed) return;
  const cause = pack.problems.find(({ severity }) => severity === 'error')?.message ?? '';
  throw new Error(
    `Nothing was exported, because the question ${quoted(changed.text)} would not import as it is. Reword or reject it. ${cause}`.trim(),
  );
}
