<script lang="ts">
  import SelectField from '../../components/SelectField.svelte';
  import type { Viewer } from './viewer.svelte';

  const { viewer }: { viewer: Viewer } = $props();
  const MOST_BUTTONS = 6;
</script>

{#if viewer.videos.length > MOST_BUTTONS}
  <SelectField
    label="Video"
    bind:value={() => viewer.video!.id, (id) => viewer.seek(id)}
    options={viewer.videos.map(({ id, name }) => [id, name])}
  />
{:else if viewer.videos.length > 1}
  <div class="row" role="group" aria-label="Video">
    {#each viewer.videos as { id, name } (id)}
      <button class="small" aria-pressed={id === viewer.video?.id} onclick={() => viewer.seek(id)}>
        {name}
      </button>
    {/each}
  </div>
{/if}
