import { endOf, type Span } from './file-parts';

/** The parts of a file that are kept, in order. There can be gaps between them. */
export type StoredFile = { start: number; data: Blob }[];

export function sliceOf(file: StoredFile, span: Span): Blob {
  const pieces = file
    .filter(({ start, data }) => start < endOf(span) && start + data.size > span.start)
    .map(({ start, data }) => data.slice(Math.max(0, span.start - start), endOf(span) - start));
  const slice = new Blob(pieces);
  if (slice.size === span.bytes) return slice;
  throw new Error(`The stored model lacks bytes ${span.start} to ${endOf(span)} of a file`);
}

/** Of a file that is kept whole. */
export const textOf = (file: StoredFile): Promise<string> =>
  new Blob(file.map(({ data }) => data)).text();
