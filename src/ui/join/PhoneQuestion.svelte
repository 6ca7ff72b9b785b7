<script lang="ts">
  import { isClosed, optionLetter } from '../../pack/question';
  import type { QuestionSlide } from '../../studies/live/messages';
  import type { Given } from '../../studies/reply-text';
  import AnswerInput from '../components/AnswerInput.svelte';
  import QuestionText from '../studies/stage/QuestionText.svelte';
  import type { Joined } from './joined.svelte';
  import Notice from './Notice.svelte';
  import '../styles/tiles.css';

  const { joined, slide }: { joined: Joined; slide: QuestionSlide } = $props();
  /** A finger that was on its way to the last slide must not answer this one. */
  const SETTLING_MS = 400;
  const shownAtMs = performance.now();
  const { question, type, options, key } = $derived(slide);
  const { sent, waiting, late, marks } = $derived(joined.state);
  const stored = $derived(sent?.answers.find((answer) => answer.question === question));
  const own = $derived(stored ?? waiting.find((answer) => answer.question === question));

  const inWords = (given: Given): string[] =>
    typeof given === 'string'
      ? [given || 'I don’t know']
      : given.map((at) => `${optionLetter(at)}. ${options[at]}`);

  const notice = $derived.by(() => {
    const missed = { sign: '–', text: 'It is not counted as wrong.' };
    if (own && !stored) {
      return { sign: '…', title: 'Sending…', text: 'Your answer has not arrived yet.' };
    }
    if (late.includes(question)) return { ...missed, title: 'Your answer came too late' };
    if (!own) return { ...missed, title: 'You missed this one' };
    if (marks[question]) return { tone: 'good' as const, sign: '✓', title: 'Right' };
    if (marks[question] === false) {
      return { tone: 'bad' as const, sign: '✕', title: 'Not this time' };
    }
    if (key !== undefined && !isClosed(type)) {
      return { sign: '≈', title: 'Compare the two', text: 'This question is not marked.' };
    }
    // No tick yet, which would be taken for "right".
    return { sign: '↑', title: 'Your answer has arrived', text: 'Look at the big screen.' };
  });

  function answer(given: Given): void {
    if (performance.now() - shownAtMs > SETTLING_MS) joined.phone.answer(given);
  }
</script>

{#snippet fact(name: string, given: Given)}
  <div>
    <dt class="hint">{name}</dt>
    {#each inWords(given) as line (line)}<dd class="breaks"><b>{line}</b></dd>{/each}
  </div>
{/snippet}

<section
  class={['tiles', { coloured: slide.isQuiz }]}
  aria-label={slide.label}
  {@attach () => scrollTo(0, 0)}
>
  <div class="stack tight" aria-live="polite">
    <p class="hint">{slide.label}</p>
    <QuestionText question={slide} />
  </div>
  {#if own || key !== undefined}
    <Notice {...notice} />
    <dl class="stack tight">
      {#if own}{@render fact('Your answer', own.given)}{/if}
      {#if key !== undefined && !marks[question]}{@render fact('The answer', key)}{/if}
    </dl>
  {:else}
    <AnswerInput question={{ id: 'asked', type, options }} onanswer={(_, given) => answer(given)} />
    {#if !options.length}<p class="hint">The teacher may show your words, with no name.</p>{/if}
  {/if}
</section>

<style>
  section,
  section :global([role='group']) {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 1rem;
  }
  /* The options fill the screen, so that a thumb cannot miss. */
  section :global {
    [role='group'] {
      gap: 0.6rem;
    }
    button.option.option.option {
      flex: 1 0 auto;
      border: 2px solid var(--tile);
      border-radius: 12px;
      background: var(--tile);
      color: #fff;
      font-size: 1.1em;
      font-weight: 600;
      line-height: 1.3;
    }
    button.option.option kbd {
      background: color-mix(in srgb, var(--tile) 75%, #000);
      color: #fff;
    }
    button.option.option.option[aria-pressed='false'] {
      background: var(--surface);
      color: var(--text);
    }
    [role='group'] .primary {
      width: 100%;
      min-height: 3rem;
    }
  }
</style>
