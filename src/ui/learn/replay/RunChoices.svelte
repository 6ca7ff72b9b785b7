<script lang="ts">
  import { countOf } from '../../../base/wording';
  import type { RunHeader } from '../../../hosts/browser/store/database';
  import { recordedRuns } from '../../../lessons/recordings';
  import DropZone from '../../components/DropZone.svelte';
  import type { GivenFile } from '../../components/given-files';
  import Lazy from '../../components/Lazy.svelte';
  import LongList from '../../components/LongList.svelte';
  import { href, router } from '../../router.svelte';
  import { runStore } from '../../stores';
  import { replayLabel, runDetails } from './saved-runs';

  interface Props {
    /** The page of Learn that opens a run. */
    page: string;
    offers: (run: RunHeader) => boolean;
  }

  const { page, offers }: Props = $props();

  async function allRuns(): Promise<RunHeader[]> {
    const [stored, recorded] = await Promise.all([runStore.list(), recordedRuns()]);
    return [...stored, ...recorded.map(({ run }) => run)];
  }

  async function open(files: GivenFile[]): Promise<void> {
    const { openRunFiles } = await import('../../runs/report/open-run-files');
    const [id] = await openRunFiles(files);
    router.go(['learn', page, id!]);
  }
</script>

<Lazy part={allRuns()}>
  {#snippet children(runs)}
    <div class="card breaks">
      <LongList items={runs.filter(offers)} step={10}>
        {#snippet children(run)}
          <a href={href(['learn', page, run.id])}><b>{replayLabel(run)}</b></a>
          <p class="hint">{runDetails(run)} · {countOf(run.questions.length, 'question')}</p>
        {/snippet}
      </LongList>
    </div>
  {/snippet}
</Lazy>
<DropZone
  opens={['run']}
  single
  title="Drop a run file"
  hint="Saved from a run’s page, or run.json from the command line. It is added to your runs."
  onfiles={open}
/>
