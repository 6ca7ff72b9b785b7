import type { Component } from 'svelte';

interface Screen {
  title: string;
  /** A participant sees no menu, which would lead to the answers. */
  alone?: true;
  load(): Promise<{ default: Component }>;
}

/** By the route's first segment. Each loads when it is first opened. */
export const SCREENS = new Map<string, Screen>([
  ['test', { title: 'Test a model', load: () => import('./test/TestScreen.svelte') }],
  [
    'experiments',
    { title: 'Experiments', load: () => import('./experiments/ExperimentsScreen.svelte') },
  ],
  ['score', { title: 'Score predictions', load: () => import('./score/ScoreScreen.svelte') }],
  ['runs', { title: 'Runs', load: () => import('./runs/RunsScreen.svelte') }],
  ['compare', { title: 'Compare', load: () => import('./compare/CompareScreen.svelte') }],
  ['packs', { title: 'Packs', load: () => import('./packs/PacksScreen.svelte') }],
  ['search', { title: 'Search a video', load: () => import('./search/SearchScreen.svelte') }],
  ['learn', { title: 'Learn', load: () => import('./learn/LearnScreen.svelte') }],
  ['studies', { title: 'Studies', load: () => import('./studies/StudiesScreen.svelte') }],
  [
    'take',
    { title: 'Take the test', alone: true, load: () => import('./studies/TakeScreen.svelte') },
  ],
  ['studio', { title: 'Studio', load: () => import('./studio/StudioScreen.svelte') }],
  ['settings', { title: 'Settings', load: () => import('./settings/SettingsScreen.svelte') }],
]);
