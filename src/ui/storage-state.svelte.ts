import { clearOwnKeys } from '../hosts/browser/store/own-names';
import type { Shortage } from '../providers/room';

/** Apart from the stores, so that the shell can read it while they wait to open. */
export const storageState = $state({
  waitsForOlderTab: false,
  isRemoved: false,
  /** Set while work waits for room. */
  shortage: undefined as Shortage | undefined,
});

const tabs = new BroadcastChannel('throughline:storage');
tabs.onmessage = stop;

/** Stops every tab, which would go on showing what it holds in memory, or write it back. */
export function announceRemoval(): void {
  tabs.postMessage('removed');
  stop();
}

function stop(): void {
  storageState.isRemoved = true;
  // Each tab has its own session storage, with its API keys.
  clearOwnKeys(sessionStorage);
}
