import { inMemory, inRow, joined, type Bytes } from '../../formats/bytes';
import { FetchFailure } from './hosted-request';
import { webBytes } from './requests';
import { holderKey, keyOf } from './shelf';
import type { Holder, RemoteAccess } from './types';

/** The most that is fetched again after a crash. */
export const PIECE_BYTES = 8 * 2 ** 20;

export const isPiece = (key: string): boolean => key.endsWith('.piece');

export interface Span {
  start: number;
  end: number;
}

/**
 * Fetches a stretch of a holder, and hands it to `use`. Until that has ended the stretch is kept in
 * pieces, so that another try goes on where this one stopped.
 */
export async function withSpan<Result>(
  holder: Holder,
  { start, end }: Span,
  access: RemoteAccess,
  use: (bytes: Bytes) => Promise<Result>,
): Promise<Result> {
  const { shelf, onBytes } = access;
  const isChecked = holder.format === 'zip' && !holder.isWhole;
  const mayResume = end < Infinity && (isChecked || holder.parts.every(({ version }) => version));
  // Otherwise nothing would show that a piece is of an earlier version.
  const name = keyOf(holderKey(holder), start, mayResume || crypto.randomUUID());
  const keyAt = (offset: number): string => `${name}.${offset}.piece`;
  const keys: string[] = [];
  const pieces: Bytes[] = [];
  let at = start;
  async function takePiece(): Promise<number> {
    const piece = await shelf.get(keyAt(at));
    if (!piece?.size) return 0;
    keys.push(keyAt(at));
    pieces.push(piece);
    at += piece.size;
    return piece.size;
  }
  const dropPieces = (): Promise<unknown> => Promise.all(keys.map((key) => shelf.remove(key)));

  for (let size; at < end && (size = await takePiece());) onBytes?.(size);
  let [loose, looseBytes]: [Uint8Array[], number] = [[], 0];
  async function keepLoose(): Promise<void> {
    await shelf.put(keyAt(at), [joined(loose)]);
    [loose, looseBytes] = [[], 0];
    if (!(await takePiece())) throw new Error('What was fetched has been removed. Try again.');
  }
  const source = inRow(holder.parts.map((part) => webBytes(part, access, { isChecked })));
  try {
    for await (const chunk of source.between(at, end)) {
      loose.push(chunk);
      onBytes?.(chunk.length);
      if ((looseBytes += chunk.length) >= PIECE_BYTES) await keepLoose();
    }
    const result = await use(inRow([...pieces, inMemory(joined(loose))]));
    await dropPieces();
    return result;
  } catch (error) {
    // After any other fault, the same pieces would fail every later try too.
    const mayGoOn = mayResume && (access.signal?.aborted || error instanceof FetchFailure);
    await (mayGoOn ? looseBytes && keepLoose().catch(() => {}) : dropPieces());
    throw error;
  }
}
