import { clearOwnKeys } from '../store/own-names';

/** Apart from the stores, so that the shell can read it while they wait to open. */
export const storageState = $state({ waitsForOlderTab: false, isRemoved: false });

type Change = 'some removed' | 'all removed';

const tabs = new BroadcastChannel('throughline:storage');
tabs.onmessage = ({ data }) => follow(data);

/** Every tab holds stored things in memory, and would go on showing them or write them back. */
export function announce(change: Change): void {
  tabs.postMessage(change);
  follow(change);
}

function follow(change: Change): void {
  if (change === 'some removed') return location.reload();
  storageState.isRemoved = true;
  // Each tab has its own session storage, with its API keys.
  clearOwnKeys(sessionStorage);
}
