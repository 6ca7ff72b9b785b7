import type { Component } from 'svelte';

interface Screen {
  title: string;
  /** A participant sees no menu, which would lead to the answers. */
  alone?: true;
  load(): Promise<{ default: Component }>;
}

/** The menu. An entry with `tabs` shows them under it, by route and label. */
export const MENU: { route: string; label: string; tabs?: Record<string, string> }[] = [
  {
    route: 'test',
    label: 'Test',
    tabs: { test: 'One model', experiments: 'Experiments', score: 'Score predictions' },
  },
  { route: 'runs', label: 'Runs' },
  { route: 'compare', label: 'Compare' },
  {
    route: 'packs',
    label: 'Packs',
    tabs: { packs: 'Library', catalogue: 'Benchmarks', search: 'Search a video' },
  },
  { route: 'learn', label: 'Learn' },
  { route: 'studies', label: 'Studies' },
  { route: 'studio', label: 'Studio' },
  {
    route: 'settings',
    label: 'Settings',
    tabs: { settings: 'This browser', benchmark: 'Benchmark' },
  },
];

/** For a screen that shows or saves people's results, which follow from what was done on others. */
const withPeople =
  (load: Screen['load']): Screen['load'] =>
  async () => {
    const [screen, { database }] = await Promise.all([load(), import('./stores')]);
    if (await database.count('studies')) {
      await (await import('./studies/settle-study')).settleStudies();
    }
    return screen;
  };

/** For a screen that needs the packs' questions or videos from the start. */
const withPacks =
  (load: Screen['load']): Screen['load'] =>
  async () => {
    const [screen, library] = await Promise.all([load(), import('./packs/pack-library.svelte')]);
    await library.packsLoaded();
    return screen;
  };

/** By the route's first segment. Each loads when it is first opened. */
export const SCREENS = new Map<string, Screen>(
  Object.entries({
    start: { title: 'A first score', load: withPacks(() => import('./start/StartScreen.svelte')) },
    test: { title: 'Test a model', load: withPacks(() => import('./test/TestScreen.svelte')) },
    experiments: {
      title: 'Experiments',
      load: withPacks(() => import('./experiments/ExperimentsScreen.svelte')),
    },
    score: {
      title: 'Score predictions',
      load: withPacks(() => import('./score/ScoreScreen.svelte')),
    },
    runs: { title: 'Runs', load: withPeople(() => import('./runs/RunsScreen.svelte')) },
    compare: { title: 'Compare', load: withPeople(() => import('./compare/CompareScreen.svelte')) },
    packs: { title: 'Packs', load: () => import('./packs/PacksScreen.svelte') },
    catalogue: {
      title: 'Published benchmarks',
      load: withPacks(() => import('./catalogue/CatalogueScreen.svelte')),
    },
    search: {
      title: 'Search a video',
      load: withPacks(() => import('./search/SearchScreen.svelte')),
    },
    learn: { title: 'Learn', load: withPacks(() => import('./learn/LearnScreen.svelte')) },
    studies: {
      title: 'Studies',
      load: withPeople(withPacks(() => import('./studies/StudiesScreen.svelte'))),
    },
    class: { title: 'Start a class', load: withPacks(() => import('./class/StartClass.svelte')) },
    take: {
      title: 'Take the test',
      alone: true,
      load: withPacks(() => import('./studies/TakeScreen.svelte')),
    },
    studio: { title: 'Studio', load: withPacks(() => import('./studio/StudioScreen.svelte')) },
    settings: {
      title: 'Settings',
      load: withPeople(() => import('./settings/SettingsScreen.svelte')),
    },
    benchmark: { title: 'Benchmark', load: () => import('./benchmark/BenchmarkScreen.svelte') },
  } satisfies Record<string, Screen>),
);
