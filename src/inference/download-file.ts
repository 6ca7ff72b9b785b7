import { partsOf, type FilePart } from './file-parts';
import type { ModelFile } from './manifest';
import type { PartStore } from './part-store';

export interface FileDownload {
  url: string;
  file: ModelFile;
  store: PartStore;
  fetch: typeof fetch;
  signal?: AbortSignal;
  /** Gets the position reached in the file. */
  onBytes(bytes: number): void;
}

/** Fetches a file from its first missing part onwards, storing each part as it completes. */
export async function downloadFile(download: FileDownload): Promise<void> {
  const { file, store, signal, onBytes } = download;
  const missing: FilePart[] = [];
  for (const part of partsOf(file)) if (!(await store.has(part))) missing.push(part);
  if (!missing[0]) return onBytes(file.bytes);
  onBytes(missing[0].start);

  const body = await openBody(download, missing[0].start);
  try {
    for (const part of missing) {
      const data = await body.read(part);
      signal?.throwIfAborted();
      if (!(await store.putIfIntact(part, data))) {
        throw failure(download, 'it arrived damaged, or is not the expected file');
      }
    }
  } finally {
    await body.close();
  }
  onBytes(file.bytes);
}

interface Body {
  /** Parts must be asked for in order; whatever lies between them is skipped. */
  read(part: FilePart): Promise<Uint8Array<ArrayBuffer>>;
  close(): Promise<void>;
}

async function openBody(download: FileDownload, firstByte: number): Promise<Body> {
  const { url, fetch, signal, onBytes } = download;
  const broken = (problem: string) => (): never => {
    signal?.throwIfAborted();
    throw failure(download, problem);
  };
  const response = await fetch(url, {
    signal,
    headers: firstByte > 0 ? { Range: `bytes=${firstByte}-` } : {},
    // The HTTP cache would hold a second copy, and could serve a damaged one again.
    cache: 'no-store',
    credentials: 'omit',
  }).catch(broken('the server could not be reached'));
  if (!response.ok || !response.body) {
    throw failure(download, `the server answered with status ${response.status}`);
  }

  const reader = response.body.getReader();
  const cutOff = broken('the connection ended early');
  // A server may ignore the range and send the whole file.
  let position = response.status === 206 ? firstByte : 0;
  let unread = new Uint8Array();
  return {
    async read({ start, bytes }) {
      const data = new Uint8Array(bytes);
      while (position < start + bytes) {
        if (unread.length === 0) unread = (await reader.read().catch(cutOff)).value ?? cutOff();
        const skipping = position < start;
        const taken = unread.subarray(0, (skipping ? start : start + bytes) - position);
        if (!skipping) data.set(taken, position - start);
        unread = unread.subarray(taken.length);
        position += taken.length;
        onBytes(Math.max(position, firstByte));
      }
      return data;
    },
    // Cancelling a stream that has already failed rejects, and that failure is reported by `read`.
    close: () => reader.cancel().catch(() => {}),
  };
}

function failure({ url, file }: FileDownload, problem: string): Error {
  return new Error(
    `${file.name} could not be downloaded from ${url}: ${problem}. Try again, which continues ` +
      'where it stopped, or add the model from a folder.',
  );
}
