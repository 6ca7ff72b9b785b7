<script lang="ts">
  import { LOCAL_MODELS } from '../../../inference/manifest';
  import type { TokenSimilarity } from '../../../scoring/metrics/types';
  import type { MetricMethod, TextPair } from '../../../scoring/types';
  import TaskForm from '../../components/TaskForm.svelte';
  import { localModel } from '../../models/local-model.svelte';
  import { fileSize } from '../../wording';
  import { modelMetrics } from './local-metrics';
  import SimilarityGrid from './SimilarityGrid.svelte';

  const { candidate, reference, method }: TextPair & { method: MetricMethod } = $props();
  const model = $derived(
    LOCAL_MODELS.find((m) => [m.id, m.repository].includes(String(method.model))),
  );
  let map = $state.raw<TokenSimilarity>();

  async function draw(id: string, signal: AbortSignal): Promise<void> {
    const choice = { model: id, precision: String(method.precision) };
    map = await modelMetrics.tokenSimilarity({ candidate, reference }, choice, { signal });
    await localModel(id).refresh();
  }
</script>

{#if model}
  {const { missingBytes } = $derived(localModel(model.id))}
  <div class="stack tight">
    <h3>Token similarity <span class="hint">{model.label}, layer {model.layer}</span></h3>
    {#if map}
      <SimilarityGrid {map} />
    {:else}
      <TaskForm
        label={missingBytes
          ? `Download ${fileSize(missingBytes)} and draw the map`
          : 'Draw the map'}
        doing="Loading the model…"
        work={(signal) => draw(model.id, signal)}
      />
    {/if}
  </div>
{/if}
