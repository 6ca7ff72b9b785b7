<script lang="ts">
  import { groupBy } from '../../../base/group-by';
  import { TWINS_EXPLAINED } from '../../../reports/notices';
  import { NEEDS_LABELS, pairCredit, twinRows, type TwinRows } from '../../../reports/twins';
  import type { Report } from '../../../reports/types';
  import type { FoundVideo } from '../run-videos';
  import Pills from './Pills.svelte';
  import TwinSide from './TwinSide.svelte';

  const { report, videos }: { report: Report; videos: Map<string, FoundVideo> } = $props();
  // The most telling first: with one right, the model most often gave both the same answer.
  const OUTCOMES = ['One right', 'Both wrong', 'Both right'] as const;
  type Outcome = (typeof OUTCOMES)[number];

  function outcomeOf(pair: TwinRows): Outcome | undefined {
    if (pairCredit(pair) === null) return undefined;
    const right = pair.filter(({ reading }) => reading!.correct).length;
    return right === 1 ? 'One right' : right ? 'Both right' : 'Both wrong';
  }

  const byOutcome = $derived(groupBy(twinRows(report.rows), outcomeOf));
  const outcomes = $derived(OUTCOMES.filter((each) => byOutcome.has(each)));
  let chosen = $state<Outcome>();
  let turned = $state(0);
  const outcome = $derived(outcomes.find((each) => each === chosen) ?? outcomes[0]);
  const pairs = $derived((outcome && byOutcome.get(outcome)) || []);
  const at = $derived(((turned % pairs.length) + pairs.length) % pairs.length);
  const pair = $derived(pairs[at]);
</script>

{#if outcome && pair}
  {const { id, text, level, needs } = $derived(pair[0].question)}
  <section class="card stack" aria-label="Twins, side by side">
    <div class="stack tight">
      <h2>Twins, side by side</h2>
      <p class="hint">{TWINS_EXPLAINED}</p>
    </div>
    <div class="row spread">
      <Pills
        label="Show pairs with"
        options={outcomes.map(
          (each) => [each, `${each} · ${byOutcome.get(each)!.length}`] as const,
        )}
        bind:value={() => outcome, (each) => ([chosen, turned] = [each, 0])}
      />
      <div class="row">
        <button type="button" class="small" data-repeats onclick={() => (turned -= 1)}>
          Previous pair
        </button>
        <span class="hint" role="status">{at + 1} of {pairs.length}</span>
        <button type="button" class="small" data-repeats onclick={() => (turned += 1)}>
          Next pair
        </button>
      </div>
    </div>
    <div class="asked">
      <p class="hint">
        {[level && `Level ${level}`, needs && `Decided by ${NEEDS_LABELS[needs].toLowerCase()}`]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <h3 dir="auto">{text}</h3>
    </div>
    {#key id}
      <div class="abreast" style:row-gap="0.75rem" style:--column-width="17rem">
        {#each pair as row (row.question.id)}<TwinSide run={report.run} {row} {videos} />{/each}
      </div>
    {/key}
  </section>
{/if}

<style>
  .asked {
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }
  h3 {
    max-width: 52rem;
    font-size: 1.1rem;
  }
</style>
