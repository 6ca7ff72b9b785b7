<script lang="ts">
  import { groupBy } from '../../../pack/group-by';
  import { countOf } from '../../../reports/format';
  import RemoveButton from '../../components/RemoveButton.svelte';
  import { saveFile } from '../../save-file';
  import { studyStore } from '../study-store';
  import { HERE } from '../take/venue';

  /** By study: the codes of those who took part in this browser by a link or a file. */
  async function load(): Promise<Map<string, string[]>> {
    const left = (await studyStore.sittings()).filter(({ code, entry }) => code && entry !== HERE);
    const byStudy = [...groupBy(left, ({ study }) => study)];
    return new Map(byStudy.map(([id, sittings]) => [id, sittings.map(({ code }) => code!)]));
  }

  let loading = $state.raw(load());

  const save = (id: string, codes: string[]): void =>
    saveFile({ name: `returns-${id}.txt`, type: 'text/plain', text: `${codes.join('\n')}\n` });
</script>

{#await loading then left}
  {#if left.size}
    <section class="card stack" aria-label="Returns left in this browser">
      <h2>Returns left in this browser</h2>
      <p class="muted">From people who took part here, in case a code was not handed in.</p>
      {#each left as [id, codes] (id)}
        <div class="row">
          <span>{countOf(codes.length, 'return')} to study {id}</span>
          <button class="small" onclick={() => save(id, codes)}>Save as a file</button>
          <RemoveButton
            label="Erase them"
            consequence="Their codes, any test under way and the kept study file go. What the organiser has collected stays."
            onremove={() => (loading = studyStore.removeSittings(id).then(load))}
          />
        </div>
      {/each}
    </section>
  {/if}
{/await}
