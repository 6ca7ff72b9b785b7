<script lang="ts">
  import type { Component } from 'svelte';
  import Empty from '../components/Empty.svelte';
  import Lazy from '../components/Lazy.svelte';
  import { href, router } from '../router.svelte';
  import StartPage from './tour/StartPage.svelte';

  /** By the route's second segment. */
  const PAGES = new Map<string, { title: string; load?(): Promise<{ default: Component }> }>([
    ['', { title: 'Start' }],
    ['tour', { title: 'Tour', load: () => import('./tour/TourPage.svelte') }],
    ['exercises', { title: 'Exercises', load: () => import('./exercises/ExercisesPage.svelte') }],
    ['see', { title: 'What the model sees', load: () => import('./see/SeePage.svelte') }],
    ['results', { title: 'Published results', load: () => import('./results/ResultsPage.svelte') }],
    ['pc-dcot', { title: 'PC-DCoT', load: () => import('./chains/ChainsPage.svelte') }],
    ['lessons', { title: 'Lessons', load: () => import('./lessons/LessonsPage.svelte') }],
    ['replay', { title: 'Replay', load: () => import('./replay/ReplayPage.svelte') }],
  ]);

  const name = $derived(router.segments[1] ?? '');
  const load = $derived(PAGES.get(name)?.load);
  const isInLesson = $derived(name === 'lessons' && router.segments.length === 3);
</script>

<div class="stack">
  <nav class={['tabs', { isInLesson }]} aria-label="Learn">
    {#each PAGES as [segment, { title }] (segment)}
      <a
        href={href(segment ? ['learn', segment] : ['learn'])}
        aria-current={segment === name ? 'page' : undefined}
      >
        {title}
      </a>
    {/each}
  </nav>
  {#if !name}
    <StartPage />
  {:else if load}
    <Lazy part={load()}>{#snippet children({ default: Page })}<Page />{/snippet}</Lazy>
  {:else}
    <Empty title="There is no such page"><a href="#/learn">Go to the start of Learn</a></Empty>
  {/if}
</div>

<style>
  nav {
    column-gap: clamp(0.7rem, 3vw, 1.5rem);
    margin-top: -0.75rem;
    font-size: clamp(0.8125rem, 2vw, 0.875rem);
  }
  /* A student's phone needs the room, and the menu still leads to Learn. */
  @media (max-width: 32rem) {
    .isInLesson {
      display: none;
    }
  }
</style>
