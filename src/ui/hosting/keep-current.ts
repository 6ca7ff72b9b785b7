import { router } from '../router.svelte';
import { offlineCopy } from './offline-copy.svelte';
import { partsForVisit, visitTo } from './what-to-keep';

const CHECK_MINUTES = 60;
/** Lets the first screen fetch its own files first. */
const HEAD_START_MS = 500;

function begin(): void {
  const refresh = (): void => void offlineCopy.refresh();
  const followRoute = (): void => offlineCopy.suggest(partsForVisit(visitTo(router.segments)));
  followRoute();
  refresh();
  addEventListener('hashchange', followRoute);
  addEventListener('online', refresh);
  document.addEventListener('visibilitychange', () => document.hidden || refresh());
  setInterval(refresh, CHECK_MINUTES * 60_000);
  navigator.serviceWorker.addEventListener('controllerchange', () => void offlineCopy.look());
}

/** Once the page has loaded, fetches the offline copy, and then watches for updates. */
export function keepCopyCurrent(): void {
  if (!offlineCopy.isPossible) return;
  void offlineCopy.look();
  addEventListener('load', () => setTimeout(begin, HEAD_START_MS));
}
