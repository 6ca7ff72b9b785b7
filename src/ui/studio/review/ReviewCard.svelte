<script lang="ts">
  import { OPERATION_LABELS } from '../../../authoring/facts';
  import { clipOf, questionOf } from '../../../authoring/items';
  import { lookUp, type Item } from '../../../authoring/project';
  import { makerLabel } from '../../../authoring/provenance';
  import { flagger } from '../../../authoring/review/flags';
  import Callout from '../../components/Callout.svelte';
  import FullQuestion from '../../components/FullQuestion.svelte';
  import Options from '../../components/Options.svelte';
  import { questionGist } from '../../components/question-gist';
  import { questionKind } from '../../components/question-kind';
  import KeyButton from '../fields/KeyButton.svelte';
  import SeekButton from '../fields/SeekButton.svelte';
  import TextField from '../fields/TextField.svelte';
  import type { OpenProject } from '../project/open-project.svelte';
  import ItemEditor from '../write/ItemEditor.svelte';
  import StatusBadge from '../write/StatusBadge.svelte';
  import type { ReviewQueue } from './review-queue.svelte';

  const { open, queue, item }: { open: OpenProject; queue: ReviewQueue; item: Item } = $props();
  const question = $derived(questionOf(item));
  const flags = $derived(flagger(open.project)(item));
  const facts = $derived(lookUp(open.project.facts, item.calculation?.facts ?? []));
  const { explanation, ...labels } = $derived(question.tags);
  const tags = $derived(Object.values(labels).join(' · '));
</script>

<section class="card stack" aria-label="Question under review">
  <div class="row">
    <StatusBadge status={item.status} />
    <span class="hint">
      {[questionKind(question), tags, makerLabel(item.maker)].filter(Boolean).join(' · ')}
    </span>
  </div>
  {#if queue.mode === 'editing'}
    <ItemEditor {open} {item} />
  {:else}
    <h2 aria-live="polite">{questionGist(question.text) || 'An empty question'}</h2>
    <FullQuestion text={question.text} />
    <Options {question} />
    {#if explanation}<p><span class="hint">Explanation</span> {explanation}</p>{/if}
    {#if item.statement}<p><span class="hint">Statement</span> {item.statement}</p>{/if}
    {#if item.clip}
      <div class="row">
        <span class="hint">Clip</span>
        <SeekButton {open} span={clipOf(item, open.footage.durationOf)} />
      </div>
    {/if}
    <div class="row" role="group" aria-label="Evidence">
      <span class="hint">
        {item.calculation
          ? OPERATION_LABELS[item.calculation.operation]
          : item.evidence.length
            ? 'Evidence'
            : 'No evidence is marked.'}
      </span>
      {#each item.evidence as span, at (at)}
        <SeekButton {open} {span} label={facts[at]?.text} />
      {/each}
    </div>
  {/if}
  {#if flags.length}
    <Callout tone="warn">
      {#each flags as { kind, message } (kind)}<p>{message}</p>{/each}
    </Callout>
  {/if}
  {#if queue.mode === 'explaining'}
    <TextField
      label="What should change?"
      hint="Enter sends it back."
      focus
      bind:value={() => item.reason, (reason) => open.edit('items', item.id, { reason })}
      onenter={() => queue.judge('sent-back')}
    />
  {:else if item.reason && item.status !== 'accepted'}
    <p><span class="hint">Reviewer's reason</span> {item.reason}</p>
  {/if}
  <div class="actions">
    {#if queue.mode === 'explaining'}
      <button class="primary" onclick={() => queue.judge('sent-back')}>Send it back</button>
      <button onclick={() => queue.begin('explaining')}>Cancel</button>
    {:else}
      <KeyButton class="primary" label="Accept" key="A" onclick={() => queue.judge('accepted')} />
      {#if !open.about.sampleOf}
        {const label = $derived(queue.mode === 'editing' ? 'Done' : 'Edit')}
        <KeyButton {label} key="E" onclick={() => queue.begin('editing')} />
      {/if}
      <KeyButton label="Send back" key="S" onclick={() => queue.begin('explaining')} />
      <KeyButton label="Reject" key="R" onclick={() => queue.judge('rejected')} />
    {/if}
  </div>
  {#if queue.refusal}<p role="alert">{queue.refusal}</p>{/if}
</section>

<style>
  h2 {
    font-weight: 550;
  }
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
</style>
