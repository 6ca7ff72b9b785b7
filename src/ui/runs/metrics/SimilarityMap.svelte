<script lang="ts">
  import { LOCAL_MODELS } from '../../../inference/manifest';
  import type { TokenSimilarity } from '../../../scoring/metrics/types';
  import type { MetricMethod, TextPair } from '../../../scoring/types';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import Progress from '../../components/Progress.svelte';
  import { localModel } from '../../models/local-model.svelte';
  import { Task } from '../../task.svelte';
  import { fileSize } from '../../wording';
  import { modelMetrics } from './local-metrics';
  import SimilarityGrid from './SimilarityGrid.svelte';

  const { candidate, reference, method }: TextPair & { method: MetricMethod } = $props();
  const model = $derived(
    LOCAL_MODELS.find((m) => [m.id, m.repository].includes(String(method.model))),
  );
  const drawing = new Task();
  let map = $state.raw<TokenSimilarity>();

  const draw = (id: string): Promise<void> =>
    drawing.run(async (signal) => {
      const choice = { model: id, precision: String(method.precision) };
      map = await modelMetrics.tokenSimilarity({ candidate, reference }, choice, { signal });
      await localModel(id).refresh();
    });
</script>

{#if model}
  {const { missingBytes } = $derived(localModel(model.id))}
  <div class="stack tight">
    <h3>Token similarity <span class="hint">{model.label}, layer {model.layer}</span></h3>
    {#if map}
      <SimilarityGrid {map} />
    {:else if drawing.busy}
      <Progress label="Loading the model…" oncancel={() => drawing.cancel()} />
    {:else}
      <div>
        <button type="button" onclick={() => draw(model.id)}>
          {missingBytes ? `Download ${fileSize(missingBytes)} and draw the map` : 'Draw the map'}
        </button>
      </div>
    {/if}
    <ErrorNote message={drawing.error} />
  </div>
{/if}
