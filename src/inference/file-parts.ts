import { bytesToHex } from '@noble/hashes/utils.js';
import type { ModelFile } from './manifest';

export interface Span {
  start: number;
  bytes: number;
}

export interface FilePart extends Span {
  sha256: string;
}

export const endOf = ({ start, bytes }: Span): number => start + bytes;

export function partsOf(file: ModelFile): FilePart[] {
  return file.parts.map(([start, bytes, sha256]) => ({ start, bytes, sha256 }));
}

export const sha256Hex = async (data: BufferSource): Promise<string> =>
  bytesToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', data)));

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
