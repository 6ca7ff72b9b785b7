<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Beat } from '../../../lessons/beats';
  import { router } from '../../router.svelte';
  import { changeQuery } from '../change-query';
  import PresentButton from '../present/PresentButton.svelte';
  import Presenter from '../present/Presenter.svelte';
  import { isPresenting } from '../present/presenting';
  import type { Slide } from './slide';
  import { SlideState } from './slide-state.svelte';
  import SlideView from './SlideView.svelte';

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
  }

  const { title, slides, heading, below, onward }: Props = $props();
  const LISTED_AROUND = 200;
  const NEXT_LABELS: Record<Beat['kind'], string> = {
    question: 'the question',
    watch: 'play',
    trace: 'a step of PC-DCoT',
    reply: 'the model’s reply',
    answer: 'reveal',
    evidence: 'evidence',
  };

  const wanted = $derived(slides.findIndex(({ key }) => key === router.query('at')));
  const at = $derived(Math.max(0, wanted));
  const slide = $derived(slides[at]!);
  const identity = $derived(`${slide.key} ${slide.example?.question.id}`);
  const state = $derived(identity ? new SlideState(() => slide.example) : undefined)!;
  const first = $derived(Math.max(0, at - LISTED_AROUND));
  const nextBeat = $derived(state.beside(1));

  const open = (key: string | undefined): void => {
    if (key !== undefined) changeQuery({ at: key, example: undefined });
  };

  function step(direction: 1 | -1): void {
    const beat = state.beside(direction);
    if (beat) state.go(beat);
    else open(slides[at + direction]?.key);
  }
</script>

<Presenter
  {title}
  position="{at + 1} of {slides.length}"
  nextLabel={nextBeat ? NEXT_LABELS[nextBeat.kind] : slides[at + 1] && 'slide'}
  actions={{
    next: () => step(1),
    back: () => step(-1),
    play: () => state.projector.toggle(),
    reveal: () => state.toggleAnswer(),
    model: () => state.toggleModelView(),
  }}
>
  {#if !isPresenting()}
    <nav class="row" aria-label="Slides">
      <select aria-label="Slide" bind:value={() => slide.key, open}>
        {#each slides.slice(first, at + LISTED_AROUND) as { key, label }, offset (key)}
          <option value={key}>{first + offset + 1} of {slides.length}: {label}</option>
        {/each}
      </select>
      <button class="small" disabled={!at} onclick={() => open(slides[at - 1]!.key)}>
        Previous
      </button>
      {#if slides[at + 1] || !onward}
        <button
          class={['small', { primary: state.revealed }]}
          disabled={!slides[at + 1]}
          onclick={() => open(slides[at + 1]!.key)}
        >
          Next
        </button>
      {:else}
        <a class="button small primary" href={onward.href}>{onward.label}</a>
      {/if}
      <PresentButton />
    </nav>
  {/if}
  {@render heading?.(slide)}
  {#key state}
    {#if slide.example}<SlideView example={slide.example} {state} />{/if}
  {/key}
  {#if !isPresenting()}{@render below?.(slide)}{/if}
</Presenter>

<style>
  nav select[aria-label] {
    flex: 1 1 16rem;
    width: 0;
    max-width: 30rem;
    height: 1.875rem;
    margin-right: auto;
    font-size: 0.8125rem;
  }
</style>
