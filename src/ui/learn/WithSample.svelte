<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import ErrorNote from '../components/ErrorNote.svelte';
  import type { OpenPack } from '../packs/open-pack.svelte';
  import { packLibrary } from '../packs/pack-library.svelte';
  import { SAMPLE_ID } from '../packs/sample';
  import SampleProgress from '../packs/SampleProgress.svelte';
  import { Task } from '../task.svelte';

  const { children }: { children: Snippet<[OpenPack]> } = $props();
  const fetching = new Task();
  const sample = $derived(packLibrary.find(SAMPLE_ID));
  const fetchSample = (): void =>
    void fetching.run(async () => (await packLibrary.sample()).check());

  onMount(fetchSample);
</script>

{#if sample}
  {@render children(sample)}
{:else if fetching.error}
  <ErrorNote message={fetching.error} onretry={fetchSample} />
{:else}
  <div class="card"><SampleProgress /></div>
{/if}

<style>
  /* It holds the player's place, so that the page does not jump when the video arrives. */
  .card {
    display: grid;
    align-content: center;
    min-height: min(30rem, 60vw);
    padding-inline: 20%;
  }
</style>
