import type { Part, ReleaseFile } from './release';

const PARALLEL_FETCHES = 4;

/** Sets apart a fetch for the copy, which the worker leaves alone and the browser does not cache. */
export const FOR_THE_COPY = 'no-store';

export interface KeepControl {
  signal?: AbortSignal;
  onKept?(file: ReleaseFile): void;
}

async function ifIntact(file: ReleaseFile, response: Response): Promise<Response | undefined> {
  const data = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', data));
  const sha256 = Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
  const headers = { 'Content-Type': file.type, 'Content-Length': `${file.bytes}` };
  return sha256 === file.sha256 ? new Response(data, { headers }) : undefined;
}

/**
 * The offline copy of the page in one folder. A file is kept under its name and its hash, so the
 * files of several builds lie side by side, and one that is half fetched disturbs no other.
 */
export class CopyStore {
  readonly #cacheName: string;

  constructor(private readonly folder: URL) {
    this.#cacheName = `throughline-offline:${folder.pathname}`;
  }

  #key({ path, part, bytes, sha256 }: ReleaseFile): string {
    return new URL(`${path}?part=${part}&bytes=${bytes}&sha256=${sha256}`, this.folder).href;
  }

  async #keys(): Promise<string[]> {
    if (!(await caches.has(this.#cacheName))) return [];
    return (await (await caches.open(this.#cacheName)).keys()).map(({ url }) => url);
  }

  /** The files of every build. */
  async held(): Promise<{ part: Part; bytes: number }[]> {
    return (await this.#keys()).map((key) => {
      const facts = new URL(key).searchParams;
      return { part: facts.get('part') as Part, bytes: Number(facts.get('bytes')) };
    });
  }

  async missing(files: ReleaseFile[]): Promise<ReleaseFile[]> {
    const keys = new Set(await this.#keys());
    return files.filter((file) => !keys.has(this.#key(file)));
  }

  /** Any site on the origin can write to the cache, so a file that has changed is dropped. */
  async read(file: ReleaseFile): Promise<Response | undefined> {
    const kept = await caches.match(this.#key(file), { cacheName: this.#cacheName });
    const intact = kept && (await ifIntact(file, kept));
    if (kept && !intact) await (await caches.open(this.#cacheName)).delete(this.#key(file));
    return intact;
  }

  /** For a file of any build whose name is made from its content. */
  readByName(url: string): Promise<Response | undefined> {
    return caches.match(url, { cacheName: this.#cacheName, ignoreSearch: true });
  }

  /** Rejects unless the response is that file. A host in mid-update sends old files and error pages. */
  async put(file: ReleaseFile, response: Response): Promise<void> {
    const intact = await ifIntact(file, response);
    if (!intact) throw new Error(`The host has no ${file.path} of this version.`);
    await (await caches.open(this.#cacheName)).put(this.#key(file), intact);
  }

  /** Fetches those that are missing. After a failure, calling it again resumes. */
  async keep(files: ReleaseFile[], { signal, onKept }: KeepControl = {}): Promise<void> {
    const queue = await this.missing(files);
    const lanes = Array.from({ length: PARALLEL_FETCHES }, async () => {
      for (let file; (file = queue.shift());) {
        const url = new URL(file.path, this.folder);
        await this.put(file, await fetch(url, { cache: FOR_THE_COPY, priority: 'low', signal }));
        onKept?.(file);
      }
    });
    // Nothing is still being written when a failure is reported.
    await Promise.allSettled(lanes);
    await Promise.all(lanes);
  }

  async removeAllBut(files: ReleaseFile[]): Promise<void> {
    const wanted = new Set(files.map((file) => this.#key(file)));
    for (const key of await this.#keys()) {
      if (!wanted.has(key)) await (await caches.open(this.#cacheName)).delete(key);
    }
  }

  async remove(): Promise<void> {
    await caches.delete(this.#cacheName);
  }
}
