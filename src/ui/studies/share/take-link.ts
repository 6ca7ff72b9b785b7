import { href } from '../../router.svelte';

export const takeLink = (page: URL, segment: string, number?: number): string =>
  page.href + href(['take', 'link', segment], { n: number?.toString() });
