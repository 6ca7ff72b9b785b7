<script lang="ts">
  import { onDestroy } from 'svelte';
  import { gpuAdapter } from '../../inference/gpu';
  import Callout from '../components/Callout.svelte';
  import CopyButton from '../components/CopyButton.svelte';
  import ErrorNote from '../components/ErrorNote.svelte';
  import FactList from '../components/FactList.svelte';
  import Fold from '../components/Fold.svelte';
  import PageHead from '../components/PageHead.svelte';
  import Progress from '../components/Progress.svelte';
  import SelectField from '../components/SelectField.svelte';
  import ThreadsOffer from '../hosting/ThreadsOffer.svelte';
  import { localModel } from '../models/local-model.svelte';
  import ModelDownload from '../models/ModelDownload.svelte';
  import { Benchmark, TEXT_MODELS } from './benchmark.svelte';

  import { machineFacts } from './machine';
  import { agrees, resultFacts, resultText } from './result-text';

  const benchmark = new Benchmark();
  const { task } = benchmark;
  onDestroy(() => task.cancel());
</script>

<div class="stack loose narrow">
  <PageHead title="Benchmark">
    Times the same work on your graphics card and on your processor, and checks that both give the
    same numbers. Nothing is sent anywhere.
  </PageHead>

  {#await gpuAdapter() then adapter}
    {const { offer } = adapter}
    <!-- Read again after a run, since threads that fail to start are given up. -->
    {const machine = $derived(benchmark.results && machineFacts(adapter))}
    <section class="card stack">
      <h2>This computer</h2>
      <FactList facts={machine} />
      {#if offer === 'software'}
        <Callout tone="warn" title="This WebGPU adapter is software">
          <p>
            No graphics card is behind it, so its times say nothing about a GPU. It gets only a few
            items, and a model can still take minutes. If you have a card, turn on hardware
            acceleration in the browser's settings.
          </p>
        </Callout>
      {:else if offer === 'none'}
        <Callout tone="warn" title="This browser offers no WebGPU">
          <p>
            Only the processor is timed. To compare it with a graphics card, open this page in a
            current Chrome or Edge, with hardware acceleration on.
          </p>
        </Callout>
      {/if}
      <ThreadsOffer />
    </section>

    <section class="card stack">
      <div>
        <h2>Workloads</h2>
        <p class="hint">
          Each figure is the best of up to three rounds, after a warm-up. Close other work first,
          and keep this tab in front.
        </p>
      </div>
      {const text = $derived(resultText(machine, benchmark.results, offer))}
      {const isDone = $derived(!task.busy && benchmark.results.length > 0)}
      <div class="row">
        <button
          type="button"
          class={{ primary: !isDone }}
          disabled={task.busy}
          onclick={() => benchmark.run(offer)}
        >
          {isDone ? 'Run again' : 'Run the benchmark'}
        </button>
        {#if isDone}<CopyButton label="Copy the result" {text} kind="primary" />{/if}
      </div>
      {#if task.busy}
        <Progress {...benchmark.progress} oncancel={() => task.cancel()} />
      {:else if benchmark.readyCount < benchmark.workloads.length}
        <p class="hint">A workload whose model is not stored is left out.</p>
      {/if}
      <ErrorNote message={task.error} />
      <p class="visually-hidden" role="status">{isDone ? 'The benchmark has ended.' : ''}</p>
      <ul class="plain-list ruled">
        {#each benchmark.workloads as workload (workload.name)}
          {const { name, about, model } = $derived(workload)}
          {const result = $derived(benchmark.resultOf(workload))}
          <li>
            <div class="stack" role="group" aria-label={name}>
              <div>
                <h3>{name}</h3>
                <p class="hint">{about}</p>
              </div>
              {#if model?.use === 'bertscore'}
                <div class="fields">
                  <SelectField
                    label="Model"
                    bind:value={benchmark.textModel}
                    options={TEXT_MODELS.map(({ id, label }) => [id, label])}
                    disabled={task.busy}
                  />
                </div>
              {/if}
              {#if model}<ModelDownload local={localModel(model.id)} offerThreads={false} />{/if}
              {#if result}
                <FactList facts={resultFacts(result, offer)} />
                {#if result.difference !== undefined && !agrees(result)}
                  <Callout tone="bad">
                    <p>The two devices disagree. Choose WebAssembly for scores that you publish.</p>
                  </Callout>
                {/if}
              {/if}
            </div>
          </li>
        {/each}
      </ul>
      {#if isDone}<Fold summary="The result as text"><pre>{text}</pre></Fold>{/if}
    </section>
  {/await}
</div>
