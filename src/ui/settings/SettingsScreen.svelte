<script lang="ts">
  import { MODEL_LISTS } from '../../inference/model-lists';
  import { keys } from '../models/keys';
  import { localModel } from '../models/local-model.svelte';
  import { describeDevice } from './device';
  import LocalModelRow from './LocalModelRow.svelte';
</script>

<div class="stack loose narrow">
  <h1>Settings</h1>

  <section class="card stack">
    <div>
      <h2>API keys</h2>
      <p class="hint">
        A key goes only to the address beside it, and never into a run or an export.
      </p>
    </div>
    <ul class="plain-list ruled">
      {#each keys.list() as { origin, remembered } (origin)}
        <li class="row spread">
          <span>
            {origin} <span class="badge">{remembered ? 'Remembered' : 'This tab only'}</span>
          </span>
          <button
            type="button"
            class="small"
            aria-label="Forget the key for {origin}"
            onclick={() => keys.forget(origin)}
          >
            Forget
          </button>
        </li>
      {:else}
        <li class="muted">None. Paste one when you <a href="#/test">test a model</a>.</li>
      {/each}
    </ul>
  </section>

  <section class="card stack">
    <div>
      <h2>Local models</h2>
      <p class="hint">
        These run in your browser, with no key. Download one, or choose a folder that holds its
        repository's files as published.
      </p>
    </div>
    {#await describeDevice() then device}<p>{device}</p>{/await}
    {#each MODEL_LISTS as [heading, models] (heading)}
      <h3 class="muted">{heading}</h3>
      <ul class="plain-list ruled">
        {#each models as { id } (id)}<li><LocalModelRow local={localModel(id)} /></li>{/each}
      </ul>
    {/each}
  </section>
</div>

<style>
  h3 {
    margin-top: 1rem;
  }
</style>
