<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, maxHeight, children }: { label: string; maxHeight?: string; children: Snippet } =
    $props();
  let end: HTMLElement;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div role="group" aria-label={label} tabindex="0" style:max-height={maxHeight}>
  <button
    type="button"
    class="small"
    aria-label="Skip the table"
    onclick={() => end.focus({ preventScroll: true })}
  ></button>
  {@render children()}
  <span tabindex="-1" bind:this={end}></span>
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
  /* Each figure of a report is a link, so a table can be dozens of tab stops. */
  button {
    display: none;
    position: absolute;
    z-index: 1;
    outline-offset: -2px;
  }
  div:focus-within:has(:global(td a)) > button {
    display: inline-flex;
  }
  button:not(:focus) {
    clip-path: inset(50%);
  }
  button::before {
    content: attr(aria-label);
  }
</style>
