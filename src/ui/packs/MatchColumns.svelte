<script lang="ts">
  import { inputFileFromBlob } from '../../pack/files';
  import { mappableSheets, tablesIn } from '../../pack/mapping/preview';
  import type { GivenFile } from '../components/given-files';
  import Progress from '../components/Progress.svelte';
  import ColumnMapper from './ColumnMapper.svelte';

  interface Props {
    files: Iterable<readonly [path: string, content: Blob]>;
    /** Shown when the files hold no table to match. */
    whenNone?: string;
    onmapped(file: GivenFile): Promise<unknown>;
  }

  const { files, whenNone, onmapped }: Props = $props();
  const reading = $derived(
    tablesIn([...files].map(([path, blob]) => inputFileFromBlob(path, blob))),
  );
</script>

{#await reading}
  <Progress label="Reading the tables…" />
{:then tables}
  {#if mappableSheets(tables).length}
    <ColumnMapper {tables} {onmapped} />
  {:else if whenNone}
    <p class="muted">{whenNone}</p>
  {/if}
{/await}
