import { testId, type TestOptions } from '../../generator/options';
import { emptyPack } from '../../pack/empty-pack';
import { withoutClutter } from '../../pack/file-kinds';
import type { Problem } from '../../pack/types';
import type { GivenFile } from '../components/given-files';
import { packStore } from '../stores';
import { generatedPack } from './generated-pack';
import { keepCopies } from './keep-copies';
import { lookUpSizes, matchSources } from './match-sources';
import { OpenPack } from './open-pack.svelte';
import { unlessPackIsUsed } from './pack-lock';
import { LISTING_FILE, RemoteFiles, type OpeningControl } from './remote-files.svelte';
import { revisedPack, type ReadingControl, type Revision } from './revised-pack';
import { fetchSampleFiles, SAMPLE_ID } from './sample';

class PackLibrary {
  /** Newest first. */
  packs = $state.raw<OpenPack[]>([]);
  /** How much of the sample has arrived, from 0 to 1, while it downloads. */
  sampleFraction = $state<number>();
  /** Our own packs, while they are downloaded or generated. */
  readonly #making = new Map<string, Promise<OpenPack>>();

  /** Picks up packs that another tab has added. */
  async load(): Promise<void> {
    const opened = await Promise.all(
      (await packStore.ids()).map((id) => this.find(id) ?? open(id)),
    );
    this.packs = opened
      .flatMap((pack) => (pack ? (this.find(pack.id) ?? pack) : []))
      .sort((a, b) => b.record.addedAtMs - a.record.addedAtMs);
  }

  find(id: string | undefined): OpenPack | undefined {
    return this.packs.find((pack) => pack.id === id);
  }

  /** Rejects when the files hold neither a question nor a video. */
  async add(
    chosen: GivenFile[],
    id: string = crypto.randomUUID().slice(0, 8),
    signal?: AbortSignal,
  ): Promise<OpenPack> {
    const given = withoutClutter(chosen);
    await lookUpSizes(given, signal);
    const { record, stale } = await newPack(id, given, { signal });
    await packStore.put(record, stale);
    const files = given.map(({ path, file }) => [path, file] as const);
    const copies = await keepCopies(id, given);
    return this.#show(new OpenPack(record, new Map([...files, ...copies]), new Map()));
  }

  /** Opens a pack on the web, and fetches its tables and subtitles. One that is here already is given again. */
  async addFromWeb(address: string, control: OpeningControl): Promise<OpenPack> {
    const { signal } = control;
    const { remote, texts } = await RemoteFiles.open(address, control);
    const { id } = remote;
    await this.load();
    const known = this.find(id);
    const listing: [string, Blob] = [LISTING_FILE, remote.asFile()];
    if (known?.remote) {
      // The same files may have a new signature in their address.
      known.remote.downloads = remote.downloads;
      await packStore.putFiles(id, [listing]);
      return known;
    }
    const { record } = await newPack(id, texts, { signal, downloads: remote.downloads });
    const files = new Map<string, Blob>(texts.map(({ path, file }) => [path, file]));
    await packStore.putWhole(record, new Map([...files, listing]), new Map());
    return this.#show(new OpenPack(record, files, new Map(), remote));
  }

  /** Today's edition, downloaded once. Earlier editions stay as they are, for their runs. */
  async sample(): Promise<OpenPack> {
    const report = (fraction: number): void => void (this.sampleFraction = fraction);
    const download = async (): Promise<OpenPack> =>
      this.add(await fetchSampleFiles(report), SAMPLE_ID);
    return (
      this.find(SAMPLE_ID) ??
      this.#once(SAMPLE_ID, download).finally(() => (this.sampleFraction = undefined))
    );
  }

  /** A ready-made test, generated once. */
  generated(test: TestOptions): Promise<OpenPack> {
    return this.#once(testId(test), async (id) => {
      const pack = await generatedPack(test, id);
      await packStore.putWhole(pack.record, pack.files, pack.probes);
      return this.#show(pack);
    });
  }

  #once(id: string, make: (id: string) => Promise<OpenPack>): Promise<OpenPack> {
    if (!this.#making.has(id)) {
      // Another tab may have stored it, and added files to it or begun a run on it since.
      const made = this.load().then(() => this.find(id) ?? make(id));
      this.#making.set(
        id,
        made.finally(() => this.#making.delete(id)),
      );
    }
    return this.#making.get(id)!;
  }

  #show(pack: OpenPack): OpenPack {
    this.packs = [pack, ...this.packs.filter(({ id }) => id !== pack.id)];
    void pack.check();
    return pack;
  }

  /** Resolves to false, and removes nothing, while a run in any tab is using the pack. */
  remove(id: string): Promise<boolean> {
    return unlessPackIsUsed(id, async () => {
      this.find(id)?.close();
      await packStore.remove(id);
      this.packs = this.packs.filter((other) => other.id !== id);
    });
  }
}

async function open(id: string): Promise<OpenPack | undefined> {
  const record = await packStore.get(id);
  if (!record) return undefined;
  const files = await packStore.files(id);
  const listing = files.get(LISTING_FILE);
  files.delete(LISTING_FILE);
  const remote = listing && (await RemoteFiles.fromFile(listing));
  const pack = new OpenPack(record, files, await packStore.probes(id), remote);
  await pack.update();
  return pack;
}

async function newPack(id: string, given: GivenFile[], reading: ReadingControl): Promise<Revision> {
  const empty = { id, addedAtMs: Date.now(), pack: emptyPack(''), sources: [] };
  const read = await revisedPack(empty, new Map(), matchSources(given, []), [], reading);
  const { questions, videos, problems } = read.record.pack;
  if (!questions.length && !videos.length) throw new Error(whyEmpty(problems));
  reading.signal?.throwIfAborted();
  return read;
}

function whyEmpty(problems: Problem[]): string {
  const causes = problems.slice(0, 3).map(({ where, message }) => `${where}: ${message}`);
  return causes.length
    ? `No questions could be read. ${causes.join(' ')}`
    : 'These files hold no questions and no videos. A pack needs a table (CSV, XLSX or JSON) with the columns video, question and answer.';
}

export const packLibrary = new PackLibrary();

let firstLoad: Promise<void> | undefined;

/** Lists read headers and need no pack, so the packs are read when something first waits for them. */
export const packsLoaded = (): Promise<void> => (firstLoad ??= packLibrary.load());
