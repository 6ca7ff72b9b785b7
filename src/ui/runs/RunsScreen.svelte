<script lang="ts">
  import { untrack } from 'svelte';
  import Empty from '../components/Empty.svelte';
  import Lazy from '../components/Lazy.svelte';
  import { router } from '../router.svelte';
  import type { OpenRun } from './open-run';
  import OpenRunFile from './report/OpenRunFile.svelte';
  import RunList from './RunList.svelte';

  const id = $derived(router.segments[1]);
  let filesOpened = $state(0);
  const opening = $derived.by(() => {
    // A run that was missing may have come in a file.
    void filesOpened;
    const wanted = id;
    return wanted === undefined ? undefined : untrack(() => load(wanted));
  });

  /** The list needs none of this code. */
  const load = (id: string): Promise<[OpenRun | undefined, typeof import('./RunPage.svelte')]> =>
    Promise.all([
      import('./open-run').then(({ openRun }) => openRun(id)),
      import('./RunPage.svelte'),
    ]);
</script>

{#if !opening}
  <RunList />
{:else}
  <Lazy part={opening}>
    {#snippet children([open, { default: RunPage }])}
      {#if open}
        {#key open}<RunPage {open} />{/key}
      {:else}
        <Empty title="This run is not in this browser">
          Runs stay on the machine that made them. Open its run file to see it here.
        </Empty>
        <div class="row centred">
          <OpenRunFile
            onopened={(ids) => {
              filesOpened += 1;
              router.go(['runs', ids.at(-1)!]);
            }}
          />
        </div>
      {/if}
    {/snippet}
  </Lazy>
{/if}
