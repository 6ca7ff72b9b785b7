import type { Component } from 'svelte';

interface Screen {
  title: string;
  load(): Promise<{ default: Component }>;
}

/** By the route's first segment, in the order of the menu. Each loads when it is first opened. */
export const SCREENS = new Map<string, Screen>([
  ['test', { title: 'Test a model', load: () => import('./test/TestScreen.svelte') }],
  ['packs', { title: 'Packs', load: () => import('./packs/PacksScreen.svelte') }],
  ['runs', { title: 'Runs', load: () => import('./runs/RunsScreen.svelte') }],
  ['score', { title: 'Score predictions', load: () => import('./score/ScoreScreen.svelte') }],
  ['settings', { title: 'Settings', load: () => import('./settings/SettingsScreen.svelte') }],
]);
