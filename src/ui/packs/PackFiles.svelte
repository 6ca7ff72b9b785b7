<script lang="ts">
  import { fileKind } from '../../pack/file-kinds';
  import ErrorNote from '../components/ErrorNote.svelte';
  import LongList from '../components/LongList.svelte';
  import { Task } from '../task.svelte';
  import { fileSize } from '../wording';
  import type { OpenPack } from './open-pack.svelte';

  const { open }: { open: OpenPack } = $props();
  const removing = new Task();
  const rank = (path: string): number => Number(/^(video|subtitles)$/.test(fileKind(path) ?? ''));
  const sources = $derived(open.record.sources.toSorted((a, b) => rank(a.path) - rank(b.path)));
</script>

<LongList items={sources} step={5}>
  {#snippet children({ path, size })}
    <div class="row spread">
      <span>{path} <span class="hint">{fileSize(size)}</span></span>
      <button
        type="button"
        class="small"
        aria-label="Take out {path}"
        disabled={removing.busy}
        onclick={() => removing.run(() => open.takeOut(path))}
      >
        Take out
      </button>
    </div>
  {/snippet}
</LongList>
<ErrorNote message={removing.error} />
