<script lang="ts">
  import { MODEL_LISTS } from '../../inference/model-lists';
  import Fold from '../components/Fold.svelte';
  import ThreadsOffer from '../hosting/ThreadsOffer.svelte';
  import { localModel } from '../models/local-model.svelte';
  import { describeDevice } from './device';
  import LocalModelRow from './LocalModelRow.svelte';

  const lists = MODEL_LISTS.map(([heading, models]) => ({
    heading,
    locals: models.map(({ id }) => localModel(id)),
  }));
</script>

<section class="card stack" aria-label="Local models">
  <div>
    <h2>Local models</h2>
    <p class="hint">
      These run in your browser, with no key. Download one, or choose a folder that holds its
      repository's files as published.
    </p>
  </div>
  <div class="ruled">
    {#each lists as { heading, locals } (heading)}
      <Fold
        summary={heading}
        needed={locals.some(
          ({ state, task }) => state.kind !== 'absent' || task.busy || task.error,
        )}
      >
        <ul class="plain-list ruled">
          {#each locals as local (local)}<li><LocalModelRow {local} /></li>{/each}
        </ul>
      </Fold>
    {/each}
  </div>
  <div class="stack tight">
    {#await describeDevice() then device}<p class="hint">{device}</p>{/await}
    <ThreadsOffer />
  </div>
</section>
