<script lang="ts">
  import type { Snippet } from 'svelte';

  const { index, player, children }: { index?: Snippet; player: Snippet; children: Snippet } =
    $props();
</script>

<div class={['beside-video', { indexed: index }]}>
  {#if index}<div class="index">{@render index()}</div>{/if}
  <div class="stack tight player">{@render player()}</div>
  <div class="stack">{@render children()}</div>
</div>

<style>
  @media (min-width: 60rem) {
    /* The video stays in sight while the long column beside it scrolls. */
    .player {
      position: sticky;
      top: 0.5rem;
      max-height: calc(100vh - 1rem);
      margin: -4px;
      padding: 4px;
      overflow-y: auto;
    }
    .index {
      grid-column: 1 / -1;
    }
  }
  @media (min-width: 72rem) {
    .indexed {
      grid-template-columns: 9.5rem minmax(0, 1fr) 22.5rem;
      gap: 1.1rem;
    }
    .index {
      grid-column: auto;
    }
  }
</style>
