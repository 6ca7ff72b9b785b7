<script lang="ts">
  import { MODEL_LISTS } from '../../inference/model-lists';
  import OfflineCard from '../hosting/OfflineCard.svelte';
  import { localModel } from '../models/local-model.svelte';
  import BackupCard from '../storage/BackupCard.svelte';
  import RemoveEverythingCard from '../storage/RemoveEverythingCard.svelte';
  import StorageCard from '../storage/StorageCard.svelte';
  import { describeDevice } from './device';
  import KeysCard from './KeysCard.svelte';
  import LocalModelRow from './LocalModelRow.svelte';
</script>

<div class="stack loose narrow">
  <h1>Settings</h1>

  <KeysCard />
  <StorageCard />
  <BackupCard />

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

  <OfflineCard />
  <RemoveEverythingCard />
</div>

<style>
  h3 {
    margin-top: 1rem;
  }
</style>
