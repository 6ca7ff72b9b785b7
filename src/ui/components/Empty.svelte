<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<div class="stack">
  <h1>{title}</h1>
  <p class="muted">{@render children()}</p>
</div>

<style>
  div {
    max-width: 34rem;
    margin: 4rem auto;
    text-align: center;
  }
</style>
