<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Beat } from '../../../lessons/beats';
  import { router } from '../../router.svelte';
  import PresentButton from '../present/PresentButton.svelte';
  import Presenter from '../present/Presenter.svelte';
  import { isPresenting } from '../present/presenting';
  import { AnswerSheet } from './answer-sheet.svelte';
  import type { Slide } from './slide';
  import { SlideState } from './slide-state.svelte';
  import SlideView from './SlideView.svelte';
  import TallySlide from './TallySlide.svelte';

  interface Props {
    title: string;
    /** At least one. */
    slides: Slide[];
    /** Above every slide, also when presenting. */
    heading?: Snippet<[Slide]>;
    /** Below the slide, except when presenting. */
    below?: Snippet<[Slide]>;
    /** Where the last slide leads. */
    onward?: { label: string; href: string };
    /** Whether a student's answers are remembered, under the title, and tallied at the end. */
    tallied?: boolean;
  }

  const { title, slides, heading, below, onward, tallied }: Props = $props();
  const TALLY = 'tally';
  const LISTED_AROUND = 200;
  const NEXT_LABELS: Record<Beat['kind'], string> = {
    question: 'the question',
    watch: 'play',
    trace: 'a step of PC-DCoT',
    reply: 'the model’s reply',
    answer: 'reveal',
    evidence: 'evidence',
  };

  // Presenting starts each slide afresh, so an answer that was just tried is not projected.
  const sheetName = $derived(tallied && !isPresenting() ? title : undefined);
  const sheet = $derived(sheetName === undefined ? undefined : new AnswerSheet(sheetName));
  const keys = $derived([...slides.map(({ key }) => key), ...(sheet ? [TALLY] : [])]);
  const at = $derived(Math.max(0, keys.indexOf(router.query('at') ?? '')));
  const slide = $derived(slides[at]);
  const identity = $derived(`${keys[at]} ${slide?.example?.question.id} ${isPresenting()}`);
  const slideState = $derived(identity ? new SlideState(() => slide?.example, sheet) : undefined)!;
  const first = $derived(Math.max(0, at - LISTED_AROUND));
  const nextBeat = $derived(slideState.beside(1));
  const layout = $derived(
    slideState.beat.kind === 'trace' ? `step ${slideState.beat.at}` : 'question',
  );
  let nav = $state<HTMLElement>();

  const open = (key: string | undefined): void => {
    if (key !== undefined) router.change({ at: key, example: undefined });
  };

  /** The button that asks for this goes with its slide, and may be far down a phone's page. */
  function goTo(key: string | undefined): void {
    open(key);
    nav?.focus();
  }

  function step(direction: 1 | -1): void {
    const beat = slideState.beside(direction);
    if (beat) slideState.go(beat);
    else open(keys[at + direction]);
  }
</script>

{#snippet forward()}
  {#if keys[at + 1]}
    <button class="primary" onclick={() => goTo(keys[at + 1])}>
      {slides[at + 1] ? 'Next question' : 'See your tally'}
    </button>
  {:else if onward}
    <a class="button primary" href={onward.href}>{onward.label}</a>
  {/if}
{/snippet}

<Presenter
  {title}
  position="{at + 1} of {slides.length}"
  nextLabel={nextBeat ? NEXT_LABELS[nextBeat.kind] : slides[at + 1] && 'slide'}
  scrolls={slideState.showsModelView}
  {layout}
  actions={{
    next: () => step(1),
    back: () => step(-1),
    play: () => slideState.playback.toggle(),
    reveal: () => slideState.toggleAnswer(),
    model: () => slideState.toggleModelView(),
  }}
>
  {#if !isPresenting()}
    <nav class="row" aria-label="Slides" tabindex="-1" bind:this={nav}>
      <select aria-label="Slide" bind:value={() => keys[at], open}>
        {#each slides.slice(first, at + LISTED_AROUND) as { key, label }, offset (key)}
          <option value={key}>{first + offset + 1} of {slides.length}: {label}</option>
        {/each}
        {#if sheet}<option value={TALLY}>Your tally</option>{/if}
      </select>
      <button class="small" data-repeats disabled={!at} onclick={() => open(keys[at - 1])}>
        <span class="arrow" aria-hidden="true">←</span><span class="word">Previous</span>
      </button>
      <button
        class="small"
        data-repeats
        disabled={!keys[at + 1]}
        onclick={() => open(keys[at + 1])}
      >
        <span class="arrow" aria-hidden="true">→</span><span class="word">Next</span>
      </button>

      <PresentButton />
    </nav>
  {/if}
  {#if slide && !(isPresenting() && slideState.showsModelView)}{@render heading?.(slide)}{/if}
  <!-- The tally is keyed too, or a slide that is left for it would come back as it was. -->
  {#key slideState}
    {#if slide?.example}
      <SlideView
        example={slide.example}
        state={slideState}
        forward={isPresenting() ? undefined : forward}
      />
    {:else if !slide && sheet}
      <TallySlide {slides} {sheet} {onward} onopen={goTo} />
    {/if}
  {/key}
  {#if slide && !isPresenting()}{@render below?.(slide)}{/if}
</Presenter>

<style>
  nav {
    scroll-margin: 1rem;
  }
  nav select[aria-label] {
    flex: 1 1 4rem;
    width: 0;
    max-width: 30rem;
    height: 1.875rem;
    margin-right: auto;
    font-size: 0.8125rem;
    text-overflow: ellipsis;
  }
  .arrow {
    display: none;
  }
  /* On a phone, the words would leave the slide's number no room. */
  @media (max-width: 32rem) {
    .arrow {
      display: inline;
    }
    .word {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
      overflow: hidden;
    }
  }
</style>
