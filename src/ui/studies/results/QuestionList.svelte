<script lang="ts">
  import type { Distribution } from '../../../studies/distribution';
  import LongList from '../../components/LongList.svelte';
  import { questionGist } from '../../components/question-gist';
  import { questionKind } from '../../components/question-kind';
  import Bars from './Bars.svelte';

  const { title, note, items }: { title: string; note: string; items: Distribution[] } = $props();
</script>

<section class="card stack" aria-label={title}>
  <div>
    <h2>{title} <span class="badge">{items.length}</span></h2>
    <p class="hint">{note}</p>
  </div>
  {#if items.length}
    <LongList {items} step={3}>
      {#snippet children(shown)}
        {const { question } = $derived(shown.people)}
        <div class="stack tight">
          <div>
            <h3>{questionGist(question.text)}</h3>
            <p class="hint">{question.id} · {questionKind(question)}</p>
          </div>
          <Bars {shown} />
        </div>
      {/snippet}
    </LongList>
  {:else}
    <p class="muted">There are none.</p>
  {/if}
</section>
