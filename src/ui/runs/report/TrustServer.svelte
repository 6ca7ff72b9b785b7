<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isBrowserModel } from '../../../providers/browser/models';
  import { findPreset } from '../../../providers/presets';
  import type { Run } from '../../../runs/types';
  import Callout from '../../components/Callout.svelte';

  /** Holds back the means to continue a run whose server only a file has named, or that is not whole. */
  const { run, children }: { run: Run; children: Snippet } = $props();
  const { respondent } = $derived(run.settings);
  const server = $derived.by(() => {
    if (run.openedFrom === undefined || respondent.kind !== 'model') return undefined;
    if (isBrowserModel(respondent.settings)) return undefined;
    const { provider, baseUrl } = respondent.settings;
    return baseUrl && baseUrl !== findPreset(provider)?.baseUrl
      ? new URL(baseUrl).origin
      : undefined;
  });
  let trusted = $state<string>();
</script>

{#if run.rebuilt}
  <Callout title="This run cannot be continued here">
    <p>
      It was rebuilt from its reports, which lack some of what its requests held. Repeat its command
      to finish it.
    </p>
  </Callout>
{:else if server === undefined || server === trusted}
  {@render children()}
{:else}
  <Callout tone="warn" title="This unfinished run came from a file">
    <p>
      Continuing it sends its questions, your videos’ frames and any key that you give to
      <b>{server}</b>. The file chose that address, so go on only if you know it.
    </p>
    <div>
      <button type="button" onclick={() => (trusted = server)}>I trust this server</button>
    </div>
  </Callout>
{/if}
