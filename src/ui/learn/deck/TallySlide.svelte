<script lang="ts">
  import { countOf } from '../../../base/wording';
  import { RECORDED_MODEL, recordedAnswers } from '../../../lessons/recordings';
  import { tallyOf, type Mark } from '../../../lessons/tally';
  import type { Reading } from '../../../scoring/types';
  import { questionLine } from '../question-line';
  import type { AnswerSheet } from './answer-sheet.svelte';
  import type { Slide } from './slide';

  interface Props {
    slides: Slide[];
    sheet: AnswerSheet;
    onward?: { label: string; href: string };
    onopen: (key: string) => void;
  }

  const { slides, sheet, onward, onopen }: Props = $props();
  const MARKS: Record<Mark, { label: string; tone?: string }> = {
    right: { label: 'Right', tone: 'good' },
    wrong: { label: 'Wrong', tone: 'bad' },
    unmarked: { label: 'Mark it yourself' },
    unanswered: { label: 'Not answered' },
  };
  const asked = $derived(
    slides.flatMap(({ key, example }) => (example ? { key, ...example } : [])),
  );
  let rivals = $state.raw<(Reading | undefined)[]>([]);
  const { marks, right, marked, rivalRight } = $derived(
    tallyOf(
      asked.map(({ question }, at) => ({
        question,
        given: sheet.given(question),
        rival: rivals[at],
      })),
    ),
  );
  const unanswered = $derived(marks.filter((mark) => mark === 'unanswered').length);

  $effect(() => {
    Promise.all(asked.map(({ question }) => recordedAnswers(question))).then(
      (recorded) => (rivals = recorded.map(([direct]) => direct?.reading)),
      // The student's own tally stands without a network.
      () => {},
    );
  });

  function startAgain(): void {
    sheet.clear();
    onopen(slides[0]!.key);
  }
</script>

<section class="card stack" aria-label="Your tally">
  <div class="stack tight" role="status">
    <h2>{marked ? `You got ${right} of ${marked} right` : 'No answer has been marked'}</h2>
    <p class="muted">
      {#if rivalRight !== undefined}
        {RECORDED_MODEL}, a small open model, got {rivalRight} of the same {marked} right.
      {/if}
      {#if unanswered}{countOf(unanswered, 'question is', 'questions are')} still to answer.{/if}
      Your first answer to each question counts.
    </p>
  </div>
  <ol class="plain-list ruled">
    {#each asked as { key, question }, at (key)}
      {const { label, tone } = $derived(MARKS[marks[at]!])}
      <li>
        <button class="bare trailing breaks" onclick={() => onopen(key)}>
          <span>{at + 1}. {questionLine(question)}</span>
          <span class={['badge', tone]}>{label}</span>
        </button>
      </li>
    {/each}
  </ol>
  <div class="row">
    {#if onward}<a class="button primary" href={onward.href}>{onward.label}</a>{/if}
    {#if unanswered < marks.length}<button onclick={startAgain}>Start again</button>{/if}
  </div>
</section>

<style>
  section {
    max-width: 46rem;
  }
  h2 {
    font-size: 1.5rem;
  }
  li button {
    width: 100%;
    min-height: 1.5rem;
    padding: 0;
  }
  li button:hover {
    color: var(--accent);
  }
</style>
