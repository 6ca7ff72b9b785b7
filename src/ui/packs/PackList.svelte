<script lang="ts">
  import PageHead from '../components/PageHead.svelte';
  import { href, router } from '../router.svelte';
  import { packStore } from '../stores';
  import { dateAndTime } from '../wording';
  import NewPack from './NewPack.svelte';
  import { packSummary } from './pack-summary';
  import { packRoute } from './sample';
  import TableHelp from './TableHelp.svelte';
</script>

<div class="stack loose narrow">
  <PageHead title="Packs">A pack is some videos and the questions to ask about them.</PageHead>
  <NewPack onadded={({ id }) => router.go(['packs', id])} />
  <div class="card"><TableHelp /></div>
  {#await packStore.list() then packs}
    {#if packs.length}
      <ul class="card plain-list ruled">
        {#each packs as { id, pack, addedAtMs } (id)}
          <li class="row spread">
            <div>
              <h2><a href={href(packRoute(id))}>{pack.title}</a></h2>
              <p class="hint">{packSummary(pack)} · added {dateAndTime(addedAtMs)}</p>
            </div>
            <a class="button small" href={href(['test', id])}>Test a model</a>
          </li>
        {/each}
      </ul>
    {/if}
  {/await}
</div>
