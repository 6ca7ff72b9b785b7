<script lang="ts">
  import { QUICK_TEST } from '../../generator/options';
  import DropZone from '../components/DropZone.svelte';
  import ErrorNote from '../components/ErrorNote.svelte';
  import type { GivenFile } from '../components/given-files';
  import Progress from '../components/Progress.svelte';
  import TextField from '../components/TextField.svelte';
  import { Task } from '../task.svelte';
  import MatchColumns from './MatchColumns.svelte';
  import OpenAddress from './OpenAddress.svelte';
  import type { OpenPack } from './open-pack.svelte';
  import { packLibrary } from './pack-library.svelte';
  import SampleProgress from './SampleProgress.svelte';

  const {
    title = 'Drop videos and a question table',
    onadded,
  }: { title?: string; onadded: (pack: OpenPack) => void } = $props();
  let address = $state('');
  const sampling = new Task();
  const generating = new Task();
  /** Files that gave no question, whose table may only have other column names. */
  let refused = $state.raw<GivenFile[]>([]);

  async function add(files: GivenFile[], signal: AbortSignal): Promise<void> {
    refused = [];
    try {
      onadded(await packLibrary.add(files, undefined, signal));
    } catch (error) {
      if (!signal.aborted) refused = files;
      throw error;
    }
  }

  async function addMapped(map: GivenFile): Promise<void> {
    const others = refused.filter(({ file }) => file.name !== map.path);
    onadded(await packLibrary.add([...others, map]));
  }
</script>

<DropZone
  {title}
  hint="Files, a folder or a zip. Subtitles are found by their video's name. Nothing is uploaded."
  onfiles={add}
  opens={['pack']}
  cancellable
>
  <button
    type="button"
    disabled={sampling.busy}
    onclick={() => sampling.run(async () => onadded(await packLibrary.sample()))}
  >
    Use the sample
  </button>
  <button
    type="button"
    disabled={generating.busy}
    onclick={() => generating.run(async () => onadded(await packLibrary.generated(QUICK_TEST)))}
  >
    Use the generated test
  </button>
</DropZone>
{#if generating.busy}<Progress label="Making the test…" />{/if}
{#if sampling.busy}<SampleProgress />{/if}
<ErrorNote message={sampling.error ?? generating.error} />
<OpenAddress {address} label="Open the address" {onadded}>
  <div class="grow">
    <TextField
      label="Or a pack on the web"
      inputmode="url"
      placeholder="https://… or hf://datasets/OWNER/NAME"
      spellcheck="false"
      autocapitalize="none"
      required
      bind:value={address}
    />
  </div>
</OpenAddress>
{#if refused.length}
  <MatchColumns files={refused.map(({ path, file }) => [path, file])} onmapped={addMapped} />
{/if}
