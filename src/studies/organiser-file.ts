import { z } from 'zod';
import type { ExportedFile } from '../base/exported-file';
import { decodeText } from '../formats/decode-text';
import { fileStem } from '../reports/file-stem';
import type { Review, Reviews } from './decisions';
import { readFormat, STUDY_FORMAT } from './read-format';
import { writeCode, type Return } from './return-code';
import { STUDY, type Study } from './study';

const KIND = 'throughline-study-organiser';

const FILE = z.object({
  study: STUDY,
  returns: z.array(z.string()),
  verdicts: z.array(z.tuple([z.string(), z.boolean()])),
  /** A key that is here and has no verdict was taken back. */
  reviewed: z
    .array(z.object({ key: z.string(), atMs: z.number(), ofModel: z.boolean() }))
    .default([]),
});

/** The study with its answer key, and all that has come back. Enough to score in any browser. */
export function organiserFile(study: Study, returns: Return[], reviews: Reviews): ExportedFile {
  const content = {
    study,
    returns: returns.map(writeCode),
    verdicts: [...reviews].flatMap(([key, { accepted }]) =>
      accepted === null ? [] : [[key, accepted]],
    ),
    reviewed: [...reviews].map(([key, { atMs, ofModel }]) => ({ key, atMs, ofModel })),
  };
  return {
    name: `${fileStem(study.design.title)}.organiser.json`,
    type: 'application/json',
    text: `${JSON.stringify({ kind: KIND, format: STUDY_FORMAT, ...content }, null, 1)}\n`,
  };
}

/** The returns come back as their codes, to be collected like any others. */
export async function readOrganiserFile(
  name: string,
  bytes: Uint8Array,
): Promise<{ study: Study; codes: string[]; reviews: Reviews }> {
  const { study, returns, verdicts, reviewed } = readFormat(name, await decodeText(bytes), {
    kind: KIND,
    otherwise: 'is not an organiser’s file. Save one from the study’s page.',
    schema: FILE,
  });
  const reviews = new Map<string, Review>(
    reviewed.map(({ key, ...review }) => [key, { ...review, accepted: null }]),
  );
  for (const [key, accepted] of verdicts) {
    reviews.set(key, { atMs: 0, ofModel: false, ...reviews.get(key), accepted });
  }
  return { study: study as unknown as Study, codes: returns, reviews };
}
