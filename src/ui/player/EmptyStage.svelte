<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children, controls }: { children?: Snippet; controls?: Snippet } = $props();
</script>

<div class="inset breaks">
  {#if children}<p class="muted">{@render children()}</p>{/if}{@render controls?.()}
</div>

<style>
  div {
    display: grid;
    place-items: center;
    min-height: 12rem;
    padding: 1.5rem;
    text-align: center;
  }
</style>
