<script lang="ts">
  import { untrack } from 'svelte';
  import { classModels, classRun, revealOf } from '../../studies/live/standing';
  import { evidenceSpan } from '../../studies/paper';
  import Callout from '../components/Callout.svelte';
  import ErrorNote from '../components/ErrorNote.svelte';
  import Presenter from '../learn/present/Presenter.svelte';
  import { router } from '../router.svelte';
  import { localMedia } from '../studies/local-media';
  import type { OpenStudy } from '../studies/open-study.svelte';
  import Bars from '../studies/results/Bars.svelte';
  import QuestionText from '../studies/stage/QuestionText.svelte';
  import Stage from '../studies/stage/Stage.svelte';
  import AnswerCount from './AnswerCount.svelte';
  import Ending from './Ending.svelte';
  import { LiveClass } from './live-class.svelte';
  import Lobby from './Lobby.svelte';
  import RevealedModels from './RevealedModels.svelte';
  import Tiles from './Tiles.svelte';

  const { open, seat }: { open: OpenStudy; seat: number } = $props();
  const live = untrack(() => new LiveClass(open, seat));
  const { programme } = live;
  const { study, paper, condition } = programme;
  const models = untrack(() => classModels([...open.models, ...open.recorded], programme));
  const media = localMedia(study);
  const { room } = $derived(live);
  const step = $derived(programme.stepIn(room));
  const video = $derived(step?.video);
  const asked = $derived(step?.question ?? -1);
  const question = $derived(paper.questions[asked]);
  const isRevealed = $derived(room.revealed.includes(asked));
  const label = $derived(programme.labelIn(room));
  const next = $derived(programme.move(room, 1));
  let stage = $state<Stage>();

  const reveal = $derived(
    isRevealed ? revealOf(classRun(programme, live.returns), asked, models) : undefined,
  );
  const stretch = $derived.by(() => {
    if (question?.gap) return { ...question.gap, label: 'Play the gap' };
    const evidence = isRevealed ? evidenceSpan(study.questions[asked]!) : undefined;
    if (!evidence) return undefined;
    const stillSeconds = (evidence.startSeconds + evidence.endSeconds) / 2;
    return { ...evidence, stillSeconds, label: 'Play the evidence' };
  });
</script>

<Presenter
  title={paper.design.title}
  position={label}
  nextLabel={next && (next.at === room.at ? 'reveal' : programme.labelIn(next).toLowerCase())}
  layout={String(isRevealed)}
  actions={{
    next: () => live.go(next),
    back: () => live.go(programme.move(room, -1)),
    play: () => stage?.toggle(),
    ...(programme.revealsIn(room) && { reveal: () => live.go(programme.reveal(room)) }),
  }}
  onleave={() => router.go(['studies', open.id, 'share'])}
>
  <h1 class="visually-hidden">{paper.design.title}</h1>
  <ErrorNote message={live.error} />
  {#if live.isCutOff() && step}
    <Callout tone="warn">
      <div class="row spread">
        <p><b>The relay does not answer.</b> Phones keep their answers: wait before you go on.</p>
        <button class="small" onclick={() => live.useCodes()}>Use codes instead</button>
      </div>
    </Callout>
  {/if}
  {#if video !== undefined}
    <div class={['slide fills', question && condition !== 'question' ? 'beside-video' : 'stack']}>
      {#if condition !== 'question'}
        {#key video}
          <Stage
            bind:this={stage}
            {paper}
            {media}
            position={video}
            {condition}
            autoplay={!isRevealed && !question?.gap}
            {stretch}
            remedy={live.relay
              ? 'Leave its questions unanswered.'
              : 'On your phone, press “The video will not play”.'}
          />
        {/key}
      {/if}
      {#if question}
        <section aria-label="Question">
          <div class="stack tight">
            <p class="hint">{label}{question.type === 'multi' ? ' · several may be right' : ''}</p>
            <QuestionText {question} />
          </div>
          {#if question.options.length}
            <Tiles
              options={question.options}
              coloured={programme.revealsIn(room)}
              votes={reveal?.votes}
            />
          {:else if reveal}
            <Bars shown={reveal.votes} projected />
          {/if}
          {#if reveal}
            <RevealedModels {...reveal} />
          {:else if live.relay}
            <AnswerCount {live} question={asked} />
          {/if}
        </section>
      {/if}
    </div>
  {:else if room.at}
    <Ending {live} {models} />
  {:else}
    <Lobby {live} />
  {/if}
</Presenter>

<style>
  .slide {
    --stage-height: 68vh;
    align-content: stretch;
    align-items: center;
    font-size: 1rem;
  }
  section {
    display: flex;
    flex-direction: column;
    align-self: stretch;
    justify-content: center;
    gap: 0.7rem;
  }
</style>
