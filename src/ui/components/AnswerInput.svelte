<script lang="ts">
  import type { PosedQuestion } from '../../methods/types';
  import { optionLetter } from '../../pack/question';
  import { optionOfKey } from '../../studies/option-keys';
  import { replyText, type Draft, type Given } from '../../studies/reply-text';

  interface Props {
    /** The caller shows its text. A new id starts afresh. */
    question: Pick<PosedQuestion, 'id' | 'type' | 'options' | 'answer'>;
    /** Whether letters and digits answer from anywhere on the page, outside text fields. */
    keys?: boolean;
    /** Whether options are marked 1, 2, 3 instead of A, B, C. */
    numbered?: boolean;
    /** What had been ticked or typed before a reload. */
    begun?: Draft;
    ondraft?: (draft: Draft) => void;
    /** `reply` is for `readReply`. It is empty when the person passes on a typed question. */
    onanswer: (reply: string, given: Given) => void;
  }

  const { question, keys = true, numbered = false, begun, ondraft, onanswer }: Props = $props();
  const LONGEST_CHARACTERS = 1000;
  const TYPED_LABELS: Record<string, string> = {
    exact: 'Your answer: only the number, word or short phrase',
    open: 'Your answer, in a sentence or two',
    cloze: 'What is said in the gap?',
  };

  const fieldId = $props.id();
  const id = $derived(question.id);
  const several = $derived(question.type === 'multi');
  let draft = $state.raw({ id: '', ticked: [] as number[], text: '' });
  const own = $derived(draft.id === id ? draft : { id, ticked: [], text: '', ...begun });

  /** The option that has the focus only because it was clicked. */
  let clicked: EventTarget | null = null;

  const give = (given: Given): void => onanswer(replyText(given), given);

  function change(part: Partial<Draft>): void {
    draft = { ...own, ...part };
    ondraft?.({ ticked: draft.ticked, text: draft.text });
  }

  function pick(option: number): void {
    if (!several) return give([option]);
    const others = own.ticked.filter((at) => at !== option);
    const ticked = others.length < own.ticked.length ? others : [...others, option];
    change({ ticked: ticked.sort((a, b) => a - b) });
  }

  function press(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.key === 'Enter' && event.defaultPrevented) return;
    if (!keys || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest('input:not([type=range], [type=checkbox]), textarea, select, dialog'))
      return;
    const option = optionOfKey(question, event.key, numbered);
    const confirms =
      event.key === 'Enter' && own.ticked.length > 0 && !target.closest('a, button, summary');
    if (option < 0 && !confirms) return;
    event.preventDefault();
    if (confirms) give(own.ticked);
    else pick(option);
  }

  /** Enter ticks an option that the keyboard has come to. On any other it confirms. */
  function pressOn(option: number, event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !several) return;
    const ticks = !own.ticked.includes(option) && event.target !== clicked;
    if (ticks && !event.repeat) return;
    event.preventDefault();
    if (own.ticked.length && !event.repeat) give(own.ticked);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (own.text.trim()) give(own.text.trim());
  }
</script>

<svelte:window onkeydown={press} />

{#if question.options.length}
  <div class="stack tight" role="group" aria-label="Options">
    {#if several}<p class="hint">Choose every option that is right, then confirm.</p>{/if}
    {#each question.options as option, at (at)}
      <button
        type="button"
        class="option"
        aria-pressed={several ? own.ticked.includes(at) : undefined}
        onclick={(event) => ((clicked = event.detail ? event.currentTarget : null), pick(at))}
        onblur={() => (clicked = null)}
        onkeydown={(event) => pressOn(at, event)}
      >
        <kbd>{numbered ? at + 1 : optionLetter(at)}</kbd>
        <span>{option}</span>
      </button>
    {/each}
    {#if several}
      <div>
        <button
          type="button"
          class="primary"
          disabled={!own.ticked.length}
          onclick={() => give(own.ticked)}
        >
          Confirm
        </button>
      </div>
    {/if}
  </div>
{:else}
  <form class="stack tight" onsubmit={submit}>
    <label class="hint" for={fieldId}>{TYPED_LABELS[question.type]}</label>
    <input
      id={fieldId}
      autocomplete="off"
      enterkeyhint="send"
      maxlength={LONGEST_CHARACTERS}
      bind:value={() => own.text, (text) => change({ text })}
    />
    <div class="row">
      <button class="primary" disabled={!own.text.trim()}>Answer</button>
      <button type="button" onclick={() => give('')}>I don’t know</button>
    </div>
  </form>
{/if}

<style>
  .option {
    justify-content: start;
    gap: 0.7em;
    min-height: 2.9em;
    padding: 0.45em 0.7em;
    font-weight: 400;
    text-align: left;
    overflow-wrap: anywhere;
  }
  /* A finger leaves a hover behind, which would look like a choice on the next question. */
  @media (hover: none) {
    button.option:hover:not([aria-pressed='true']) {
      border-color: var(--control-line);
    }
  }
  kbd {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    border: 0;
    border-radius: 5px;
    background: var(--sunken);
    font: inherit;
    font-weight: 650;
  }
  [aria-pressed='true'] kbd {
    background: var(--accent);
    color: var(--on-accent);
  }
  form input:not([type]) {
    /* Phones zoom in on a field with smaller type. */
    font-size: max(1em, 16px);
  }
</style>
