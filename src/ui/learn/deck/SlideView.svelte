<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { TYPE_LABELS } from '../../../reports/format';
  import FullQuestion from '../../components/FullQuestion.svelte';
  import Lazy from '../../components/Lazy.svelte';
  import { questionGist } from '../../components/question-gist';
  import { isAtHand } from '../../runs/run-videos';
  import QuestionCard from './QuestionCard.svelte';
  import type { Example } from './slide';
  import type { SlideState } from './slide-state.svelte';
  import Viewer from './Viewer.svelte';

  interface Props {
    example: Example;
    state: SlideState;
    /** The way on, once the answer is shown. */
    forward?: Snippet;
  }

  const { example, state, forward }: Props = $props();
  const { question, saved } = $derived(example);
  const { own, beat, trace } = $derived(state);
  // In one column, the video and its timeline would push the question off the screen.
  const isBeside = new MediaQuery('min-width: 60rem');
</script>

{#snippet heading()}
  <div class="stack tight breaks">
    <p class="hint">
      {TYPE_LABELS[question.type]}
      {#if question.tags.needs}<span class="badge accent">Needs: {question.tags.needs}</span>{/if}
    </p>
    <h2>{questionGist(question.text)}</h2>
    <FullQuestion text={question.text} />
  </div>
{/snippet}

<div class="stack" {@attach state.playback.connect}>
  {#if state.showsModelView && isAtHand(own)}
    <Lazy part={import('../see/ModelView.svelte')}>
      {#snippet children({ default: ModelView })}
        <ModelView
          found={own}
          {question}
          revealed={state.revealed}
          like={saved?.run}
          onclose={() => state.toggleModelView()}
        />
      {/snippet}
    </Lazy>
  {:else if beat.kind === 'trace' && trace}
    <Lazy part={import('./TraceSteps.svelte')}>
      {#snippet children({ default: TraceSteps })}
        <TraceSteps {example} {trace} step={beat.at} {state} />
      {/snippet}
    </Lazy>
  {:else}
    {#if !isBeside.current}{@render heading()}{/if}
    <div class="beside-video">
      <Viewer {example} {state} />
      <QuestionCard {example} {state} heading={isBeside.current ? heading : undefined}>
        {@render forward?.()}
      </QuestionCard>
    </div>
  {/if}
</div>
