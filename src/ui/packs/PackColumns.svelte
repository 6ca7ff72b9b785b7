<script lang="ts">
  import MatchColumns from './MatchColumns.svelte';
  import type { OpenPack } from './open-pack.svelte';

  const { open }: { open: OpenPack } = $props();
  // Tables are read only once it is unfolded, which it is when none of them gave a question.
  const isNeeded = $derived(!open.pack.questions.length && open.pack.problems.length > 0);
  let unfolded = $derived(isNeeded);
</script>

<details bind:open={unfolded}>
  <summary>Match the columns</summary>
  {#if unfolded}
    <MatchColumns
      files={open.files}
      whenNone="No table is at hand. Add one below."
      onmapped={(file) => open.take([file])}
    />
  {/if}
</details>
