<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, maxHeight, children }: { label: string; maxHeight?: string; children: Snippet } =
    $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div role="group" aria-label={label} tabindex="0" style:max-height={maxHeight}>
  {@render children()}
</div>

<style>
  div {
    position: relative;
    overflow: auto;
  }
</style>
