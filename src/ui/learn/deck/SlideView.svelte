<script lang="ts">
  import { isAtHand } from '../../runs/run-videos';
  import ModelView from '../see/ModelView.svelte';
  import QuestionCard from './QuestionCard.svelte';
  import type { Example } from './slide';
  import type { SlideState } from './slide-state.svelte';
  import TraceSteps from './TraceSteps.svelte';
  import Viewer from './Viewer.svelte';

  const { example, state }: { example: Example; state: SlideState } = $props();
  const { own, beat, trace } = $derived(state);
</script>

<div class="stack" {@attach state.projector.connect}>
  {#if state.showsModelView && isAtHand(own)}
    <ModelView
      found={own}
      question={example.question}
      revealed={state.revealed}
      onclose={() => state.toggleModelView()}
    />
  {:else if beat.kind === 'trace' && trace}
    <TraceSteps {example} {trace} step={beat.at} {state} />
  {:else}
    <div class="beside-video">
      <Viewer {example} {state} />
      <QuestionCard {example} {state} />
    </div>
  {/if}
</div>
