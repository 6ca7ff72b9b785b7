import { BUILD_META, WORKER_FILE, type Release } from './release';

const REPLY_SECONDS = 30;

export const pageFolder = new URL('.', location.href);
export const pageBuild = document.querySelector<HTMLMetaElement>(
  `meta[name="${BUILD_META}"]`,
)?.content;

export function hasServiceWorkers(): boolean {
  try {
    return !!navigator.serviceWorker && !!globalThis.caches;
  } catch {
    // Where a site may store nothing, even asking is refused.
    return false;
  }
}

/** Never that of another site in a folder above this one. */
export async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration(pageFolder);
  const worker = found?.active ?? found?.installing ?? found?.waiting;
  return worker?.scriptURL === new URL(WORKER_FILE, pageFolder).href ? found : undefined;
}

/** Resolves when the worker that is being installed has taken over, or has failed. */
async function settled({ installing, waiting }: ServiceWorkerRegistration): Promise<void> {
  const worker = installing ?? waiting;
  while (worker && worker.state !== 'activated' && worker.state !== 'redundant') {
    await new Promise((changed) => worker.addEventListener('statechange', changed, { once: true }));
  }
}

export async function register(): Promise<void> {
  const url = new URL(WORKER_FILE, pageFolder);
  await settled(await navigator.serviceWorker.register(url, { updateViaCache: 'none' }));
}

/** `withdrawn`: the host answers, but has no worker now, so the copy would hide what it does have. */
export async function update(
  registration: ServiceWorkerRegistration,
): Promise<'done' | 'withdrawn'> {
  try {
    await registration.update();
    await settled(registration);
    return 'done';
  } catch {
    const url = new URL(WORKER_FILE, pageFolder);
    const response = await fetch(url, { cache: 'no-store' }).catch(() => undefined);
    const isWebPage = response?.ok && response.headers.get('Content-Type')?.includes('html');
    return isWebPage || response?.status === 404 ? 'withdrawn' : 'done';
  }
}

/** The build that the next visit will get. */
export async function activeRelease(): Promise<Release | undefined> {
  const worker = (await ownRegistration())?.active;
  if (!worker) return undefined;
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Release>) => resolve(data);
    setTimeout(reject, REPLY_SECONDS * 1000, new Error('The service worker does not answer.'));
    worker.postMessage({ build: pageBuild }, [port2]);
  });
}
