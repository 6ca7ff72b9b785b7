import type { Remote } from 'comlink';
import type { DecodeApi } from '../../workers/decode';
import { oncePerObject } from '../base/memoise';
import { createWorkerBridge, WorkerCrash } from '../base/worker-bridge';
import type { FileLocation } from '../pack/files';
import { holderOf } from '../pack/open-location';
import { reasons } from './reasons';
import type { VideoDecoder } from './types';

/** The browser's decoders use several threads each, so more workers cost memory and gain little. */
const MAX_WORKERS = 3;

/** `openSource` gives the file that a `FileLocation.source` names. */
export function createVideoDecoder(
  openSource: (source: string) => Promise<Blob>,
): VideoDecoder & { close(): void } {
  const cores = navigator.hardwareConcurrency || 2;
  const size = Math.min(MAX_WORKERS, Math.ceil(cores / 2) + 1);
  const pool = Array.from({ length: size }, () => ({
    bridge: createWorkerBridge<DecodeApi>(
      () => new Worker(new URL('../../workers/decode.ts', import.meta.url), { type: 'module' }),
    ),
    calls: 0,
  }));
  const freeCores = (): number => cores / pool.filter(({ calls }) => calls > 0).length;
  // A Blob cannot change, so each is hashed once. The inner keys are the names of zip entries.
  const fingerprintsOf = oncePerObject<Blob, Map<string | undefined, string>>(() => new Map());

  async function inWorker<Result>(
    task: (api: Remote<DecodeApi>) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    const worker = pool.reduce((idlest, other) => (other.calls < idlest.calls ? other : idlest));
    worker.calls++;
    try {
      return await worker.bridge.call(task, signal).catch((error: unknown) => {
        // Decoding is free and repeatable, so a crash gets one more try, in a new worker.
        if (!(error instanceof WorkerCrash)) throw error;
        return worker.bridge.call(task, signal);
      });
    } finally {
      worker.calls--;
    }
  }

  const open = (location: FileLocation): Promise<Blob> =>
    holderOf(location, openSource).catch((error) =>
      Promise.reject(new Error(reasons.unreadable(error))),
    );

  /** Replies are stored under a plan's fingerprint, so it must be that of this very file. */
  async function unchanged(
    api: Remote<DecodeApi>,
    location: FileLocation,
    { fingerprint }: { fingerprint: string },
  ): Promise<Blob> {
    const source = await open(location);
    const [hashed, entry] = [fingerprintsOf(source), location.zipEntry?.name];
    if (!hashed.has(entry)) hashed.set(entry, await api.fingerprint(location, source));
    if (hashed.get(entry) !== fingerprint) throw new Error(reasons.changed);
    return source;
  }

  return {
    probe: (location, signal) =>
      inWorker(async (api) => {
        const source = await open(location).catch((error: Error) => error);
        if (source instanceof Error) return { kind: 'undecodable', reason: source.message };
        const probe = await api.probe(location, source);
        if (probe.info) fingerprintsOf(source).set(location.zipEntry?.name, probe.info.fingerprint);
        return probe;
      }, signal),

    frames: (location, plan, signal) =>
      inWorker(
        async (api) =>
          api.frames(location, await unchanged(api, location, plan), plan, freeCores()),
        signal,
      ),

    media: (location, plan, signal) =>
      inWorker(
        async (api) => api.media(location, await unchanged(api, location, plan), plan),
        signal,
      ),

    sound: (location, { startSeconds, endSeconds }, signal) =>
      inWorker(
        async (api) => api.sound(location, await open(location), { startSeconds, endSeconds }),
        signal,
      ),

    close: () => pool.forEach(({ bridge }) => bridge.close()),
  };
}
