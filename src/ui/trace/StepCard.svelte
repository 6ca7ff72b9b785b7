<script lang="ts">
  import { costOf, formatCost } from '../../evaluation/cost';
  import { explainStep, stepName } from '../../methods/describe-steps';
  import type { Trace } from '../../methods/trace';
  import Scrollable from '../components/Scrollable.svelte';
  import { replyFacts } from '../runs/question/reply-facts';

  interface Props {
    method: string;
    trace: Trace;
    step: number;
  }

  let { method, trace, step = $bindable() }: Props = $props();
  const { steps } = $derived(trace);
  const shown = $derived(steps[step]!);
  const { title, purpose } = $derived(explainStep({ method }, shown, trace));
  const cost = $derived(costOf(steps.map(({ reply }) => reply.costUsd)));
</script>

<section class="card stack" aria-label="Steps">
  <ol class="plain-list row tight">
    {#each steps as each, at (at)}
      <li>
        <button
          type="button"
          class={['small', { primary: at === step }]}
          aria-current={at === step ? 'step' : undefined}
          onclick={() => (step = at)}
        >
          {at + 1}. {stepName(each)}
        </button>
      </li>
    {/each}
  </ol>
  <div class="stack tight" aria-live="polite">
    <h3>{title}</h3>
    <p class="muted">{purpose}</p>
    {#if shown.reply.text}
      <Scrollable label="The model's reply" maxHeight="16rem">
        <blockquote class="quoted">{shown.reply.text}</blockquote>
      </Scrollable>
    {:else}
      <p class="muted">The reply is empty.</p>
    {/if}
    {#each replyFacts(shown.reply) as fact, at (at)}<p class="hint">{fact}</p>{/each}
  </div>
  <details>
    <summary>This step's prompt</summary>
    <Scrollable label="Prompt" maxHeight="20rem"><pre>{shown.prompt}</pre></Scrollable>
  </details>
  <div class="row spread">
    <p class="hint">
      Step {step + 1} of {steps.length}{cost.known ? ` · ${formatCost(cost)} in all` : ''}
    </p>
    <div class="row">
      <button type="button" data-repeats disabled={step === 0} onclick={() => step--}>
        Previous step
      </button>
      <button
        type="button"
        data-repeats
        disabled={step === steps.length - 1}
        onclick={() => step++}
      >
        Next step
      </button>
    </div>
  </div>
</section>

<style>
  h3 {
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }
</style>
