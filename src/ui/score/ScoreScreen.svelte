<script lang="ts">
  import { benchmarkOf } from '../../benchmarks/list';
  import { bytesWithin } from '../../formats/limits';
  import { ALL_SPLITS, splitsOf } from '../../settings/run';
  import type { Table } from '../../pack/tables/read-table';
  import type { Problem } from '../../pack/types';
  import { importedRun } from '../../reports/imported-run';
  import { withNestedColumns } from '../../reports/predictions/map-predictions';
  import { readPredictionTable } from '../../reports/predictions/read-rows';
  import type { ScoringRule } from '../../scoring/types';
  import Callout from '../components/Callout.svelte';
  import DropZone from '../components/DropZone.svelte';
  import type { GivenFile } from '../components/given-files';
  import NumberField from '../components/NumberField.svelte';
  import PageHead from '../components/PageHead.svelte';
  import Problems from '../components/Problems.svelte';
  import SettingField from '../components/SettingField.svelte';
  import SelectField from '../components/SelectField.svelte';
  import Step from '../components/Step.svelte';
  import { heavy } from '../heavy';
  import { choosePack, chosenPack } from '../packs/chosen-pack';
  import PackChooser from '../packs/PackChooser.svelte';
  import { router } from '../router.svelte';
  import { addRun, newRunIdentity } from '../runs/open-run';
  import PredictionMapper from './PredictionMapper.svelte';

  const open = $derived(chosenPack());
  const splits = $derived(open ? splitsOf(open.pack) : []);
  const packErrors = $derived(open?.pack.problems.filter((p) => p.severity === 'error') ?? []);
  let scoring = $state<ScoringRule>('standard');
  let seed = $state<number | null>(null);
  let split = $state<string>();
  let problems = $state.raw<Problem[]>([]);

  let matchesFirst = $state(false);
  /** A file that was not scored as it is, to be matched by hand. */
  let unmatched = $state.raw<{ name: string; table: Table }>();

  async function take([given]: GivenFile[]): Promise<void> {
    const { name } = given!.file;
    const bytes = await bytesWithin('textBytes', name, given!.file);
    unmatched = undefined;
    problems = [];
    if (!matchesFirst) await score(name, bytes);
    if (!matchesFirst && !problems.length) return;
    const table = withNestedColumns(await readPredictionTable(name, bytes, open!.pack.questions));
    const faults = table.problems.filter(({ severity }) => severity === 'error');
    // Rows that cannot be read would be missing from the matched file without a word.
    if (faults.length) problems = faults;
    else if (table.rows.length) unmatched = { name, table };
    else await score(name, bytes);
  }

  async function score(name: string, bytes: Uint8Array): Promise<void> {
    problems = [];
    if (Number.isNaN(seed)) throw new Error('The seed must be a whole number, 0 or more.');
    const imported = await heavy({ importedRun })(
      open!.runSource,
      { name, bytes },
      { scoring, seed: seed ?? undefined, split: splits.length ? split : undefined },
      newRunIdentity(),
    );
    if (imported.problems.some(({ severity }) => severity === 'error')) {
      problems = imported.problems;
      return;
    }
    await addRun(imported.run, imported.answers);
    router.go(['runs', imported.run.id]);
  }
</script>

<div class="stack loose narrow">
  <PageHead title="Score predictions">
    Get the full report for answers made anywhere. It needs no key and no video.
  </PageHead>

  <Step number={1} title="Questions">
    <PackChooser {open} onchoose={choosePack} title="Drop the question table" />
    {#if packErrors.length}<Problems problems={packErrors} />{/if}
  </Step>

  <Step number={2} title="Predictions">
    {#if open}
      <details>
        <summary>Options</summary>
        <div class="fields">
          <SettingField name="scoring" bind:value={scoring} pack={open.pack} />
          {#if splits.length}
            <SelectField
              label="Split"
              bind:value={split}
              options={[
                [undefined, 'As the file suggests'],
                ...[...splits, ALL_SPLITS].map((s) => [s, s] as const),
              ]}
            />
          {/if}
          {#if benchmarkOf(open.pack)?.seeding}
            <NumberField
              label="Seed"
              hint="The one that ordered the options when the answers were made."
              bind:value={seed}
              min={0}
              whenEmpty="From the file, or 0"
            />
          {/if}
        </div>
        <label class="check">
          <input type="checkbox" bind:checked={matchesFirst} />Match the columns by hand first
        </label>
      </details>
      <DropZone
        title="Drop a predictions file"
        opens={['predictions']}
        hint="A table, or the results of lmms-eval, VLMEvalKit, Inspect or a benchmark’s own script."
        single
        onfiles={take}
      />
      {#if problems.length}
        <Callout
          tone="bad"
          title="Nothing was scored. Mend the file and drop it again{unmatched
            ? ', or match its columns below'
            : ''}."
        >
          <Problems {problems} />
        </Callout>
      {/if}
      {#if unmatched}
        {#key unmatched}
          <PredictionMapper
            table={unmatched.table}
            questions={open.pack.questions}
            onmapped={(text) => score(unmatched!.name, new TextEncoder().encode(text))}
          />
        {/key}
      {/if}
    {:else}
      <p class="muted">Add the questions first.</p>
    {/if}
  </Step>
</div>
