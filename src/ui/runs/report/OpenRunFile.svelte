<script lang="ts">
  import type { GivenFile } from '../../components/given-files';
  import OpenButton from '../../components/OpenButton.svelte';
  import { router } from '../../router.svelte';

  /** By default it goes to the last run that was opened. */
  const {
    onopened = (ids) => router.go(['runs', ids.at(-1)!]),
  }: { onopened?: (ids: string[]) => void } = $props();

  async function open(files: GivenFile[]): Promise<void> {
    const { openRunFiles } = await import('./open-run-files');
    onopened(await openRunFiles(files));
  }
</script>

<OpenButton label="Open a run file" pick="files" opens={['run']} onfiles={open} />
