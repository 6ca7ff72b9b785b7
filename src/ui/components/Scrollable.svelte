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
    /* A shadow marks the side that has more; a cover that scrolls along hides it at the end. */
    background:
      linear-gradient(to right, var(--surface) 40%, transparent) left / 2.5rem 100% no-repeat local,
      linear-gradient(to left, var(--surface) 40%, transparent) right / 2.5rem 100% no-repeat local,
      linear-gradient(to right, var(--line), transparent) left / 0.9rem 100% no-repeat,
      linear-gradient(to left, var(--line), transparent) right / 0.9rem 100% no-repeat;
  }
</style>
