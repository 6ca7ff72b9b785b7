<script lang="ts">
  import { href } from './router.svelte';
  import { MENU } from './screens';

  const { section = '' }: { section: string | undefined } = $props();
  const current = $derived(
    MENU.find(({ route, tabs = {} }) => route === section || Object.hasOwn(tabs, section)),
  );
</script>

<header>
  <div>
    <a class="brand" href="#/"><img src="icon.svg" alt="" width="26" height="26" />Throughline</a>
    <nav class="main" aria-label="Main">
      {#each MENU as entry (entry)}
        <a href={href([entry.route])} aria-current={entry === current ? 'true' : undefined}>
          {entry.label}
        </a>
      {/each}
    </nav>
  </div>
</header>
{#if current?.tabs}
  <div>
    <nav class="pills" aria-label={current.label}>
      {#each Object.entries(current.tabs) as [route, label] (route)}
        <a href={href([route])} aria-current={route === section ? 'page' : undefined}>{label}</a>
      {/each}
    </nav>
  </div>
{/if}

<style>
  header {
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 2rem;
    max-width: 76rem;
    margin-inline: auto;
    padding-inline: clamp(0.9rem, 3vw, 2rem);
  }
  a {
    display: flex;
    align-items: center;
    min-height: 3.25rem;
    color: var(--muted);
    font-weight: 550;
    text-decoration: none;
    outline-offset: -2px;
  }
  a:hover {
    color: var(--text);
  }
  .brand {
    gap: 0.55rem;
    color: var(--text);
    font-size: 1.05rem;
    font-weight: 700;
  }
  .main {
    display: flex;
    column-gap: 1.6rem;
  }
  .main [aria-current] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--text);
  }
  .pills {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    margin-top: 0.75rem;
  }
  .pills a {
    min-height: 2rem;
    padding-inline: 0.55rem;
    border-radius: var(--radius);
    font-size: 0.875rem;
  }
  .pills [aria-current] {
    background: var(--accent-wash);
    color: var(--accent);
  }
  @media (max-width: 50rem) {
    .main {
      flex: 1 0 100%;
      justify-content: space-between;
      column-gap: 0.5rem;
    }
    .main a,
    .brand {
      min-height: 2.5rem;
    }
  }
  @media (max-width: 32rem) {
    .main {
      display: grid;
      grid-template-columns: repeat(4, 1fr);
      font-size: 0.875rem;
    }
    .main a {
      justify-content: center;
      min-height: 2.25rem;
    }
  }
</style>
