<script lang="ts">
  import DropZone from '../components/DropZone.svelte';
  import ErrorNote from '../components/ErrorNote.svelte';
  import { Task } from '../task.svelte';
  import type { OpenPack } from './open-pack.svelte';
  import { packLibrary } from './pack-library.svelte';
  import SampleProgress from './SampleProgress.svelte';

  const {
    title = 'Drop videos and a question table',
    onadded,
  }: { title?: string; onadded: (pack: OpenPack) => void } = $props();
  const sampling = new Task();
</script>

<DropZone
  {title}
  hint="Files, a folder or a zip. Subtitles are found by their video's name. Nothing is uploaded."
  onfiles={async (files) => onadded(await packLibrary.add(files))}
>
  <button
    type="button"
    disabled={sampling.busy}
    onclick={() => sampling.run(async () => onadded(await packLibrary.sample()))}
  >
    Use the sample
  </button>
</DropZone>
{#if sampling.busy}<SampleProgress />{/if}
<ErrorNote message={sampling.error} />
