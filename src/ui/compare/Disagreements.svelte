<script lang="ts">
  import { answerText } from '../../pack/question';
  import { answerInWords, disagreementsSheet } from '../../reports/comparison/disagreements';
  import type { PairExhibits } from '../../reports/comparison/exhibits';
  import SaveButtons from '../charts/SaveButtons.svelte';
  import LongList from '../components/LongList.svelte';
  import { questionGist } from '../components/question-gist';
  import { questionKind } from '../components/question-kind';
  import Pills from '../runs/report/Pills.svelte';
  import GivenAnswer from './GivenAnswer.svelte';

  const { pair, better }: Pick<PairExhibits, 'pair' | 'better'> = $props();
  let chosen = $state<'a' | 'b'>();
  const side = $derived(chosen ?? (better.b.length ? 'b' : 'a'));
  const options = $derived(
    (['b', 'a'] as const).map(
      (each) => [each, `${pair[each].name} did better: ${better[each].length}`] as const,
    ),
  );
</script>

<section class="card stack" aria-label="Disagreements">
  <h2>Disagreements</h2>
  {#if better.a.length + better.b.length}
    <Pills
      label="Show the questions where"
      {options}
      bind:value={() => side, (value) => (chosen = value)}
    />
    <LongList items={better[side]} step={5}>
      {#snippet children({ a, b, scoreA, scoreB })}
        <div class="stack tight">
          <p class="hint">{questionKind(a.question)} · {a.question.id}</p>
          <h3>{questionGist(a.question.text)}</h3>
          <p><span class="muted">Right answer:</span> {answerInWords(a, answerText(a.question))}</p>
          <div class="abreast snug" style:--column-width="14rem">
            <GivenAnswer contender={pair.b} row={b} score={scoreB} measure={pair.measure} />
            <GivenAnswer contender={pair.a} row={a} score={scoreA} measure={pair.measure} />
          </div>
        </div>
      {/snippet}
    </LongList>
    <SaveButtons sheet={disagreementsSheet(pair)} />
  {:else}
    <p class="muted">The two runs score the same on every question that both answered.</p>
  {/if}
</section>
