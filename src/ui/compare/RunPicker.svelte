<script lang="ts">
  import { groupBy } from '../../base/group-by';
  import { countOf } from '../../base/wording';
  import type { Run } from '../../evaluation/types';
  import { runNames } from '../../reports/comparison/run-names';
  import Fold from '../components/Fold.svelte';
  import { dateAndTime } from '../wording';

  interface Props {
    runs: Run[];
    chosenIds: string[];
    onchange: (ids: string[]) => void;
  }

  const { runs, chosenIds, onchange }: Props = $props();
  const toggle = (id: string, on: boolean): void =>
    onchange(on ? [...chosenIds, id] : chosenIds.filter((other) => other !== id));
</script>

<section class="card">
  <Fold summary="Choose runs ({chosenIds.length} of {runs.length})" needed={chosenIds.length < 2}>
    <div class="stack">
      {#each groupBy(runs, ({ pack }) => pack.title) as [title, ofPack] (title)}
        {const names = $derived(runNames(ofPack))}
        <fieldset>
          <legend>{title}</legend>
          <div class="fields" style:--field-width="20rem">
            {#each ofPack as { id, questions, createdAtMs }, at (id)}
              <label class="check breaks">
                <input
                  type="checkbox"
                  bind:checked={() => chosenIds.includes(id), (on) => toggle(id, on)}
                />
                <span>
                  {names[at]}<br />
                  <span class="hint">
                    {countOf(questions.length, 'question')} · {dateAndTime(createdAtMs)}
                  </span>
                </span>
              </label>
            {/each}
          </div>
        </fieldset>
      {/each}
      {#if chosenIds.length < 2}
        <p class="muted">
          A comparison takes two runs on the same questions. Tick them here, or
          <a href="#/test">test another model or a baseline</a>.
        </p>
      {/if}
    </div>
  </Fold>
</section>
