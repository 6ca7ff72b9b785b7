<script lang="ts">
  import { href } from './router.svelte';
  import { SCREENS } from './screens';

  const { section }: { section: string | undefined } = $props();
</script>

<header>
  <div>
    <a class="brand" href="#/"><img src="icon.svg" alt="" width="26" height="26" />Throughline</a>
    <nav aria-label="Main">
      {#each SCREENS as [name, { title }] (name)}
        {const [first, ...rest] = $derived(title.split(' '))}
        <a href={href([name])} aria-current={name === section ? 'page' : undefined}>
          {first}{#if rest.length}<span>&nbsp;{rest.join(' ')}</span>{/if}
        </a>
      {/each}
    </nav>
  </div>
</header>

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
  nav {
    display: flex;
    column-gap: 1.6rem;
  }
  [aria-current] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--text);
  }
  @media (max-width: 44rem) {
    nav {
      flex: 1 0 100%;
      justify-content: space-between;
      column-gap: 0.5rem;
    }
    a {
      min-height: 2.6rem;
    }
    span {
      display: none;
    }
  }
</style>
