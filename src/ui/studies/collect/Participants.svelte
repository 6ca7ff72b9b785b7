<script lang="ts">
  import { mean, median } from '../../../base/averages';
  import { countOf, listed } from '../../../base/wording';
  import { assigner, MOST_NUMBERED } from '../../../studies/assignment';
  import { onePerPerson } from '../../../studies/collect';
  import { CONDITION_LABELS } from '../../../studies/conditions';
  import type { Return } from '../../../studies/return-code';
  import { questionsIn, stepsOf } from '../../../studies/steps';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import RemoveButton from '../../components/RemoveButton.svelte';
  import Scrollable from '../../components/Scrollable.svelte';
  import { Task } from '../../task.svelte';
  import type { OpenStudy } from '../open-study.svelte';

  const { open }: { open: OpenStudy } = $props();
  const { paper, study } = $derived(open);
  const assign = $derived(assigner(paper));
  const returns = $derived(open.returns.toSorted((a, b) => a.seat - b.seat));
  const counted = $derived(new Set(onePerPerson(returns)));
  const hasProlific = $derived(returns.some(({ prolific }) => prolific));
  const changing = new Task();
  const setRemoved = (participants: string[], areRemoved: boolean): Promise<void> =>
    changing.run(() => open.setRemoved(participants, areRemoved));

  function watched({ viewings, together }: Return): string {
    const percents = viewings.flatMap((each) => (each.skipped ? [] : (each.watchedPercent ?? [])));
    return together ? 'Projector' : percents.length ? `${Math.round(mean(percents))}%` : '–';
  }

  function remarks(sent: Return): string[] {
    const { finished, playback, viewings } = sent;
    const skipped = viewings.filter((viewing) => viewing.skipped).length;
    return [
      ...(finished ? [] : ['Partial']),
      ...(counted.has(sent) ? [] : ['A repeat, not counted']),
      ...(playback === 'failed' ? ['Failed the playback check'] : []),
      ...(skipped ? [`Skipped ${countOf(skipped, 'video')}`] : []),
    ];
  }
</script>

<section class="card stack" aria-label="Participants">
  <h2>{countOf(returns.length, study.rating ? 'rater' : 'participant')}</h2>
  {#if returns.length}
    <Scrollable label="Returns">
      <table>
        <thead>
          <tr>
            {#each ['Name', ...(hasProlific ? ['Prolific ID'] : []), 'Number', 'Condition', 'Answered', 'Median time', 'Watched', 'Notes'] as name (name)}
              <th scope="col">{name}</th>
            {/each}
            <th scope="col"><span class="visually-hidden">Remove</span></th>
          </tr>
        </thead>
        <tbody>
          {#each returns as sent (sent.participant)}
            {const { participant, seat, answers } = $derived(sent)}
            <tr>
              <th scope="row">{participant}</th>
              {#if hasProlific}<td>{sent.prolific?.PROLIFIC_PID ?? '–'}</td>{/if}
              <td>{seat > MOST_NUMBERED || sent.together ? '–' : seat}</td>
              <td>{CONDITION_LABELS[sent.condition]}</td>
              <td>{answers.length} of {questionsIn(stepsOf(paper, assign(seat), '')).length}</td>
              <td>
                {answers.length ? `${median(answers.map((a) => a.seconds)).toFixed(1)} s` : '–'}
              </td>
              <td>{watched(sent)}</td>
              <td>
                {#each remarks(sent) as text (text)}<span class="badge warn">{text}</span>{/each}
              </td>
              <td class="remove">
                <RemoveButton
                  label="Remove {participant}"
                  consequence="Their answers are erased from this browser and from every result, and their code is refused if it comes again. Files that you saved earlier still hold them."
                  onremove={() => setRemoved([participant], true)}
                />
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </Scrollable>
  {:else if study.design.handIn}
    <p class="muted">
      Download the files that DataPipe has stored, and drop them above as they are.
    </p>
  {:else}
    <p class="muted">Everyone gets a code at the end. Have them send it by mail, chat or a form.</p>
  {/if}
  {#if study.removed.length}
    <div class="row">
      <span class="hint">Removed: {listed(study.removed)}.</span>
      <button class="small" onclick={() => setRemoved(study.removed, false)}>
        Accept their codes again
      </button>
    </div>
  {/if}
  <ErrorNote message={changing.error} />
</section>

<style>
  tbody :is(th, td) {
    vertical-align: middle;
    white-space: nowrap;
  }
  .badge + .badge {
    margin-left: 0.3rem;
  }
  .remove {
    text-align: right;
  }
  .remove :global(dialog) {
    text-align: left;
    white-space: normal;
  }
</style>
