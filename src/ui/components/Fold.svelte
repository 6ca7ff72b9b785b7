<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    summary: string;
    /** It unfolds when this becomes true. Only the person folds it again. */
    needed?: boolean;
    children: Snippet;
  }

  const { summary, needed, children }: Props = $props();
  const isNeeded = $derived(needed);
  let open = $state(false);

  $effect.pre(() => {
    if (isNeeded) open = true;
  });
</script>

<details bind:open>
  <summary>{summary}</summary>
  {@render children()}
</details>
