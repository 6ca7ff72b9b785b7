import { gpuOffer } from '../../inference/gpu';
import { storageState } from '../storage-state.svelte';
import { CopyStore } from './copy-store';
import {
  activeRelease,
  hasServiceWorkers,
  ownRegistration,
  pageBuild,
  pageFolder,
  register,
  update,
} from './registration';
import type { Part, Release, ReleaseFile } from './release';
import { runtimesFor } from './what-to-keep';

const bytesOf = (files: { bytes: number }[]): number =>
  files.reduce((sum, { bytes }) => sum + bytes, 0);

/** What works without a connection, and whether a newer version is ready. Nothing here rejects but `remove`. */
class OfflineCopy {
  /** Not in a frame, which the worker leaves to the host. */
  readonly isPossible = pageBuild !== undefined && self === top && hasServiceWorkers();
  /** The space that the copy takes, with the files that older tabs still need. */
  keptBytes = $state(0);
  isFetching = $state(false);
  hasFailed = $state(false);
  hasUpdate = $state(false);

  readonly #store = new CopyStore(pageFolder);
  #release = $state.raw<Release>();
  #missing = $state.raw<ReleaseFile[]>([]);
  #wanted = new Set<Part>();
  /** After a removal or a cancellation, only a click fetches anything during this visit. */
  #isDeclined = false;
  #control = new AbortController();
  #lastTurn = Promise.resolve();

  isReady(part: Part): boolean {
    return !!this.#release && this.missingBytes(part) === 0;
  }

  /** Unknown until the page itself has been kept. */
  missingBytes(part: Part): number | undefined {
    return this.#release && bytesOf(this.#missing.filter((file) => file.part === part));
  }

  /** How much of what is wanted is there. */
  get fraction(): number | undefined {
    if (!this.#release) return undefined;
    const wantedBytes = (files: ReleaseFile[]): number =>
      bytesOf(files.filter(({ part }) => this.#wanted.has(part)));
    return 1 - wantedBytes(this.#missing) / (wantedBytes(this.#release.files) || 1);
  }

  /** For what is fetched without being asked for. */
  suggest(parts: Part[]): void {
    if (!this.#isDeclined && parts.some((part) => !this.#wanted.has(part))) void this.keep(parts);
  }

  keep(parts: Part[] = []): Promise<void> {
    this.#isDeclined = false;
    for (const part of ['page', ...parts] as const) this.#wanted.add(part);
    return this.refresh();
  }

  /** Looks for an update, and fetches what is wanted and what the stored models need. */
  refresh(): Promise<void> {
    if (!this.isPossible) return this.#lastTurn;
    const { signal } = this.#control;
    return (this.#lastTurn = this.#lastTurn.then(async () => {
      try {
        await this.#fetchWanted(signal);
        this.hasFailed = false;
      } catch {
        this.hasFailed = !signal.aborted;
      }
      await this.look();
      this.isFetching = false;
    }));
  }

  /** Reads the state of the copy, which other tabs and the worker change too. */
  async look(): Promise<void> {
    if (!this.isPossible) return;
    try {
      const release = await activeRelease();
      [this.#missing, this.#release] = [await this.#store.missing(release?.files ?? []), release];
      this.keptBytes = bytesOf(await this.#store.held());
      // Outside the worker, after a forced reload, this page may be the newer of the two.
      const isServed = !!navigator.serviceWorker.controller && this.isReady('page');
      this.hasUpdate ||= isServed && release?.build !== pageBuild;
    } catch {
      this.#release = undefined;
    }
  }

  cancel(): void {
    this.#isDeclined = true;
    this.#wanted.clear();
    this.#control.abort();
    this.#control = new AbortController();
  }

  /** Leaves every other site's worker and caches, and those of other copies of this page. */
  async remove(): Promise<void> {
    if (!this.isPossible) return;
    this.cancel();
    await this.#lastTurn;
    await (await ownRegistration())?.unregister();
    await this.#store.remove();
    await this.look();
  }

  async #fetchWanted(signal: AbortSignal): Promise<void> {
    await this.look();
    const registration = await ownRegistration();
    if (registration?.active && (await update(registration)) === 'withdrawn') {
      this.cancel();
      await registration.unregister();
      this.hasUpdate = true;
    }
    if (this.#isDeclined || storageState.isRemoved) return;
    if (registration) this.#wanted.add('page');
    if ((await caches.keys()).some((name) => name.startsWith('throughline-model-'))) {
      for (const part of ['page', ...runtimesFor(await gpuOffer())] as const) {
        this.#wanted.add(part);
      }
    }
    if (!this.#wanted.size) return;

    if (!registration?.active) {
      this.isFetching = true;
      await register();
    }
    await this.look();
    if (!this.#release) throw new Error('The service worker was not installed.');
    const files = this.#missing.filter(({ part }) => this.#wanted.has(part));
    this.isFetching = files.length > 0;
    await this.#store.keep(files, {
      signal,
      onKept: (kept) => (this.#missing = this.#missing.filter(({ path }) => path !== kept.path)),
    });
  }
}

export const offlineCopy = new OfflineCopy();
