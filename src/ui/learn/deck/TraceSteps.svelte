<script lang="ts">
  import type { Trace } from '../../../methods/pc-dcot/types';
  import { questionGist } from '../../components/question-gist';
  import type { Example } from './slide';
  import type { SlideState } from './slide-state.svelte';

  interface Props {
    example: Example;
    trace: Trace;
    step: number;
    state: SlideState;
  }

  const { example, trace, step, state }: Props = $props();
</script>

<div class="row spread">
  <h2>{questionGist(example.question.text)}</h2>
  <button class="small" onclick={() => state.go({ kind: 'reply' })}>Back to the question</button>
</div>
<pre>{trace.steps[step]?.reply.text}</pre>
