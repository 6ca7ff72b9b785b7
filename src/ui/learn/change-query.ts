import { href, router } from '../router.svelte';

/** Changes part of the route's query. It leaves no history, so Back leaves the slides at once. */
export function changeQuery(changes: Record<string, string | undefined>): void {
  const query = Object.fromEntries(new URLSearchParams(location.hash.split('?')[1]));
  location.replace(href(router.segments, { ...query, ...changes }));
}
