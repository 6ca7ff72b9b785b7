<script lang="ts">
  import { countOf } from '../../base/wording';
  import { codeOf } from '../../studies/live/phone';
  import { watchCutOff } from '../class/cut-off.svelte';
  import Callout from '../components/Callout.svelte';
  import TextField from '../components/TextField.svelte';
  import type { Joined } from './joined.svelte';
  import Notice from './Notice.svelte';
  import PhoneQuestion from './PhoneQuestion.svelte';

  const { joined }: { joined: Joined } = $props();
  const { slide, sent, waiting, marks, isInTouch } = $derived(joined.state);
  const marked = $derived(Object.values(marks));
  const right = $derived(marked.filter(Boolean).length);
  const isNeeded = $derived(slide?.kind !== 'end' || waiting.length > 0);
  let agreed = $state(false);
  const isCutOff = watchCutOff(() => !isInTouch);
  const asksConsent = $derived(
    slide?.consent && !agreed && !sent!.answers.length && !waiting.length,
  );
</script>

<header class="row spread">
  <h1>{slide?.title ?? 'Join a class'}</h1>
  {#if marked.length && slide?.kind !== 'end'}
    <span class="badge accent">{right} of {marked.length} right</span>
  {/if}
</header>

{#if isCutOff() && isNeeded}
  <Callout tone="warn" title="Looking for the projector…">
    <p>Check that you are on the class’s network. This page catches up by itself.</p>
    {#if waiting.length}
      <details>
        <summary>Hand in a code instead</summary>
        <TextField
          label="Your code"
          hint="Copy it, and send it to the teacher."
          readonly
          rows={3}
          value={codeOf(joined.state)!}
        />
      </details>
    {/if}
  </Callout>
{/if}

{#if !slide}
  {#if !isCutOff()}<Notice title="Joining…" />{/if}
{:else if asksConsent}
  <section class="card stack">
    <p class="lines">{slide.consent}</p>
    <div><button class="primary" onclick={() => (agreed = true)}>I agree to take part</button></div>
  </section>
{:else if slide.kind === 'question'}
  {#key slide.question}<PhoneQuestion {joined} {slide} />{/key}
{:else if slide.kind === 'lobby'}
  <Notice
    tone="accent"
    sign="✓"
    title="You’re in"
    text="The questions will appear here. An answer is final."
  />
{:else if slide.kind === 'video'}
  <Notice sign="↑" title="Look at the big screen" text="The questions will follow." />
{:else if marked.length}
  <Notice
    tone="accent"
    sign="★"
    title="{right} of {marked.length} right"
    text="That counts only the questions that you answered. Thank you."
  />
{:else}
  <Notice
    tone="accent"
    sign="✓"
    title="Thank you"
    text="{countOf(sent!.answers.length, 'answer')} of yours arrived."
  />
{/if}

{#if sent}
  <p class="hint">
    You are <b>{sent.participant}</b>.
    {#if slide?.kind !== 'question' || !sent.answers.length}
      Only the teacher gets your answers and how long they took, under that random name.
    {/if}
  </p>
{/if}

<style>
  h1 {
    color: var(--muted);
    font-size: 0.9375rem;
  }
</style>
