<script lang="ts">
  import type { Snippet } from 'svelte';

  const { code, children }: { code: Snippet; children: Snippet } = $props();
</script>

<div class="row join fills">
  <div class="stack grow">
    <h2 class="headline">Scan to join</h2>
    {@render children()}
  </div>
  <div class="code">{@render code()}</div>
</div>

<style>
  .join {
    gap: 2rem;
    padding-inline: 2vw;
  }
  .join :global(.fine) {
    font-size: 0.8125rem;
  }
  .code {
    width: min(100%, 78vh, max(48vw, 20rem));
    overflow: hidden;
    border-radius: 1rem;
  }
</style>
