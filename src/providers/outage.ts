import { isOnThisMachine } from './base-url';
import { isThere } from './diagnose';
import type { Link } from './exchange';

export interface Network {
  /** False only when the machine knows that it has no network. */
  isOnline(): boolean;
}

/** Node does not know, so there a lost network shows as a server that stops answering. */
export const systemNetwork: Network = { isOnline: () => globalThis.navigator?.onLine !== false };

const MINUTE_MS = 60_000;
const LONGEST_PAUSE_MS = 5000;

/** How long to go on knocking. Only a missing network, which the machine reports, has no end. */
function patienceMs({ endpoint, seen }: Link, online: boolean): number {
  const local = isOnThisMachine(endpoint.baseUrl);
  if (!online) return local ? 5 * MINUTE_MS : Infinity;
  // A server that has never answered is far more likely a mistake than an outage.
  if (!seen.answered) return 3000;
  return local ? MINUTE_MS : 30 * MINUTE_MS;
}

/** Waits, with free requests alone, until the server answers again. */
export async function waitForServer(
  link: Link,
  network: Network,
  signal: AbortSignal,
): Promise<'back' | 'gone' | 'aborted'> {
  // Pauses are added up instead of reading the clock, so that a night's sleep uses no patience.
  let waitedMs = 0;
  let online = network.isOnline();
  for (let pauseMs = 1000; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
    await link.clock.sleep(pauseMs, signal);
    waitedMs = online === network.isOnline() ? waitedMs + pauseMs : 0;
    online = network.isOnline();
    if (signal.aborted) return 'aborted';
    if (await isThere(link, signal)) return 'back';
    if (signal.aborted) return 'aborted';
    if (waitedMs >= patienceMs(link, online)) return 'gone';
  }
}
