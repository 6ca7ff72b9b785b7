import { baseName } from '../../base/paths';
import { BENCHMARKS } from '../../benchmarks/list';
import { inputFileFromBlob } from '../../pack/files';
import { quoted } from '../../pack/problems';
import { readPack } from '../../pack/read-pack';
import type { Question } from '../../pack/types';
import { stemOf } from '../../pack/videos/video-names';
import type { Edition } from './edition';
import type { NamedBlob } from './pack-files';

function essence(question: Question, nameOf: (video: string) => string): string {
  const { video, type, text, options, answer, dimension, task, split, gap, evidence } = question;
  const spans = evidence.map((span) => [nameOf(span.video), span.startSeconds, span.endSeconds]);
  const times = [gap, question.clip].flatMap((span) => [span?.startSeconds, span?.endSeconds]);
  return JSON.stringify([
    nameOf(video),
    type,
    text,
    options,
    answer,
    dimension,
    task,
    split,
    times,
    spans,
    Object.entries(question.tags).sort(),
  ]);
}

/** Reads the files as any pack is read, and rejects unless every question comes back as it was. */
export async function checkReadBack(
  edition: Edition,
  files: NamedBlob[],
  packIn = readBlobs,
): Promise<void> {
  const pack = await packIn(files);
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

function readBlobs(files: NamedBlob[]): ReturnType<typeof readPack> {
  return readPack(
    files.map(({ path, blob }) => inputFileFromBlob(path, blob)),
    BENCHMARKS,
  );
}
