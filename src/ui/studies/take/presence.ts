import { kept } from '../../kept';

/** After so long without a key, a touch or a playing video, it may be someone else who comes. */
const AWAY_MS = 5 * 60_000;

const wasReloaded = performance
  .getEntriesByType('navigation')
  .every((entry) => (entry as PerformanceNavigationTiming).type === 'reload');

/** Who was last at this tab. That outlives a reload, and no other way of coming to the page. */
const slot = kept<{ participant: string; atMs: number }>('sessionStorage', 'throughline:presence');
let seen = slot.read();
if (!wasReloaded) noteAbsent();

export function notePresent(participant: string): void {
  slot.write((seen = { participant, atMs: Date.now() }));
}

export function noteAbsent(): void {
  slot.write((seen = undefined));
}

export const isPresent = (participant: string): boolean =>
  seen?.participant === participant && Date.now() - seen.atMs < AWAY_MS;
