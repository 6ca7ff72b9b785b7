<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  interface Props {
    items: Item[];
    /** How many show at first. Each click on "Show more" adds five times as many. */
    step?: number;
    children: Snippet<[Item]>;
  }

  const { items, step = 50, children }: Props = $props();
  let clicks = $state(0);
  const shown = $derived(items.slice(0, step * (1 + 5 * clicks)));
</script>

<ul class="plain-list ruled">
  {#each shown as item, at (at)}<li>{@render children(item)}</li>{/each}
  {#if shown.length < items.length}
    <li class="row">
      <button type="button" class="small" onclick={() => clicks++}>Show more</button>
      <span class="hint">{shown.length} of {items.length.toLocaleString('en')} shown</span>
    </li>
  {/if}
</ul>
