<script lang="ts">
  import PageHead from '../components/PageHead.svelte';
  import SelectField from '../components/SelectField.svelte';
  import AddFiles from '../packs/AddFiles.svelte';
  import { choosePack, chosenPack } from '../packs/chosen-pack';
  import PackChooser from '../packs/PackChooser.svelte';
  import { router } from '../router.svelte';
  import PackSearch from './PackSearch.svelte';

  const open = $derived(chosenPack());
  const videos = $derived(open?.pack.videos.filter(({ file }) => file.kind === 'found') ?? []);
  const video = $derived(videos.find(({ id }) => id === router.query('video')) ?? videos[0]);
</script>

<div class="stack loose">
  <PageHead title="Search a video">
    Find a moment by describing it, or a person by their portrait. It needs no key, and the video
    stays on this computer.
  </PageHead>

  <div class={open ? 'fields' : 'stack'} style:--field-width="20rem">
    <PackChooser {open} onchoose={choosePack} title="Drop a video" />
    {#if open && videos.length > 1}
      <SelectField
        label="Video"
        bind:value={() => video?.id, (id) => router.go(['search', open.id], { video: id })}
        options={videos.map(({ id, title }) => [id, title ?? id])}
      />
    {/if}
  </div>

  {#if open && video}
    {#key open}<PackSearch {open} {video} />{/key}
  {:else if open}
    <AddFiles {open} title="This pack has no video yet. Drop one here" />
  {/if}
</div>
