<script lang="ts">
  import { fileStem } from '../../../reports/file-stem';
  import { countOf } from '../../../reports/format';
  import { isRating } from '../../../studies/paper';
  import type { Sitting } from '../../../studies/sitting';
  import Field from '../../components/Field.svelte';
  import { saveFile } from '../../save-file';
  import CopyButton from '../../components/CopyButton.svelte';
  import type { LiveSitting } from './live-sitting.svelte';
  import { HERE } from './venue';

  const { live, sitting }: { live: LiveSitting; sitting: Sitting } = $props();
  const { participant, code = '', answers, finished, entry } = $derived(sitting);
  const { paper } = $derived(live.venue);
  const rates = $derived(isRating(paper));

  function save(): void {
    const name = `${fileStem(paper.design.title)}-${participant}.txt`;
    const text = `Answers to a Throughline study. Send this file to its organiser.\n\n${code}\n`;
    saveFile({ name, type: 'text/plain', text });
  }
</script>

<div class="card stack">
  <h1 tabindex="-1">{finished ? 'Thank you' : 'You stopped early'}</h1>
  <p>
    You gave {countOf(answers.length, rates ? 'rating' : 'answer')} as <b>{participant}</b>. Keep
    that name: with it, the organiser can remove you from the study.
  </p>
  {#if entry === HERE && !live.unsaved}
    <p>Everything is saved on the organiser’s computer.</p>
  {:else}
    <p><strong>One step is left:</strong> send the organiser this code, or the file.</p>
    <Field label="Your code">
      {#snippet children(control)}
        <textarea readonly rows="4" onfocus={(e) => e.currentTarget.select()} {...control}
          >{code}</textarea
        >
      {/snippet}
    </Field>
    <div class="row">
      <CopyButton label="Copy the code" text={code} kind="primary" />
      <button onclick={save}>Save as a file</button>
      {#if 'share' in navigator}
        <button onclick={() => navigator.share({ text: code }).catch(() => undefined)}>
          Send…
        </button>
      {/if}
    </div>
  {/if}
</div>
<div class="row">
  {#if !finished}<button onclick={live.goToTest}>Go on after all</button>{/if}
  <button class={{ primary: entry === HERE }} onclick={live.putAway}>
    Next {rates ? 'rater' : 'participant'}
  </button>
  <span class="hint">This clears the screen for someone else.</span>
</div>

<style>
  textarea:not([type]) {
    font: 0.8125rem/1.5 var(--mono);
    word-break: break-all;
  }
</style>
