<script lang="ts">
  import PageHead from '../../components/PageHead.svelte';
  import Step from '../../components/Step.svelte';
  import { packToAsk } from '../../packs/chosen-pack';
  import { packLibrary } from '../../packs/pack-library.svelte';
  import PackChooser from '../../packs/PackChooser.svelte';
  import { router } from '../../router.svelte';
  import StudyFields from './StudyFields.svelte';

  const packId = $derived(router.segments[2]);
  const open = $derived(packId === undefined ? packToAsk() : packLibrary.find(packId));

  const choose = (id = 'new'): void => router.go(['studies', 'new', id]);
</script>

<div class="stack loose narrow">
  <PageHead title="Set up a human baseline">
    The defaults follow SeriesBench: ten videos drawn from the test split, watched in full.
  </PageHead>
  <Step number={1} title="Videos and questions">
    <PackChooser {open} onchoose={choose} />
  </Step>
  {#if open}
    {#key open.pack}<StudyFields {open} />{/key}
  {/if}
</div>
