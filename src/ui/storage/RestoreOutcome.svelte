<script lang="ts">
  import { sum } from '../../base/averages';
  import { countOf, listed } from '../../base/wording';
  import type { Restored } from '../../hosts/browser/store/backup/restore-backup';
  import type { TableName } from '../../hosts/browser/store/database';
  import Callout from '../components/Callout.svelte';
  import { dateAndTime } from '../wording';

  const { restored }: { restored: Restored } = $props();
  const { fileName, madeAtMs, end, tables, settings, copies, unfit, ownModels } =
    $derived(restored);

  const LABELS: Record<TableName, string> = {
    packs: 'Packs',
    files: 'Videos and other files',
    probes: 'Video checks',
    runs: 'Runs',
    experiments: 'Experiments',
    answers: 'Answers',
    metrics: 'Sets of scores',
    errorLabels: 'Error labels',
    attempts: 'Interrupted requests',
    replies: 'Stored replies',
    studies: 'Studies',
    returns: 'Returns',
    ratings: 'Reviewed answers',
    sittings: 'Tests begun on a device',
    drafts: 'Studio projects',
    lessons: 'Lessons',
    transcripts: 'Transcripts',
    frameIndexes: 'Frame index parts',
    adapters: 'Search adapters',
  };
  const TITLES = {
    finished: 'The backup is restored',
    cancelled: 'You stopped the restore',
    'storage full': 'Storage filled up before the end',
  };

  const names = Object.keys(LABELS) as TableName[];
  const rows = $derived(
    [
      ...names.map((name) => ({ label: LABELS[name], added: 0, kept: 0, ...tables[name] })),
      { label: 'Settings', ...settings },
    ].filter(({ added, kept }) => added || kept),
  );
  const unfitKinds = $derived(names.filter((name) => unfit[name]));
</script>

<Callout tone={end === 'finished' && !unfitKinds.length ? 'good' : 'warn'} title={TITLES[end]}>
  <p>
    {fileName}, saved {dateAndTime(madeAtMs)}.
    {#if end !== 'finished'}
      What was added stays. {end === 'cancelled' ? 'Restore' : 'Free some space, then restore'} the same
      file again to add the rest.
    {:else if !rows.some(({ added }) => added)}
      It holds nothing that this browser lacks.
    {/if}
  </p>
  {#if copies}
    <p>
      {countOf(copies, 'item')} differed from yours, so both are here. The backup’s has “(from a backup)”
      in its name.
    </p>
  {/if}
  {#if unfitKinds.length}
    <p>
      Left out as unreadable: {countOf(sum(Object.values(unfit)), 'record')}, among
      {listed(unfitKinds.map((name) => LABELS[name].toLowerCase()))}. Keep the file.
    </p>
  {/if}
  {#if ownModels.length}
    <p>
      A backup holds no model files. Add the folder of {listed(
        ownModels.map((label) => `“${label}”`),
      )} again, under
      <a href="#/search">Search a video</a>.
    </p>
  {/if}
  {#if settings.refusedServers.length}
    <p>
      A file may not choose where a key goes, so {listed([...new Set(settings.refusedServers)])} is not
      filled in for you. Type it if it is yours.
    </p>
  {/if}
</Callout>
{#if rows.length}
  <table aria-label="What the backup held">
    <thead>
      <tr>
        <th scope="col">In the backup</th>
        <th scope="col" class="numeric">Added</th>
        <th scope="col" class="numeric">Yours kept</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { label, added, kept } (label)}
        <tr>
          <th scope="row">{label}</th>
          <td class="numeric">{added.toLocaleString('en')}</td>
          <td class="numeric">{kept.toLocaleString('en')}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}
