<script lang="ts">
  import { countOf } from '../../base/wording';
  import { cellText } from '../../pack/questions/cells';
  import type { Table } from '../../pack/tables/types';
  import type { Question } from '../../pack/types';
  import {
    mappedPredictionsText,
    mapPredictions,
    type PredictionMap,
    type RowKey,
  } from '../../reports/predictions/map-predictions';
  import ColumnsField from '../components/ColumnsField.svelte';
  import ErrorNote from '../components/ErrorNote.svelte';
  import PreviewTable from '../components/PreviewTable.svelte';
  import SelectField from '../components/SelectField.svelte';
  import { saveFile } from '../save-file';
  import { Task } from '../task.svelte';

  interface Props {
    table: Table;
    /** In the pack's order. */
    questions: Question[];
    /** Gets an ordinary predictions file. */
    onmapped(text: string): Promise<void>;
  }

  const { table, questions, onmapped }: Props = $props();
  const scoring = new Task();
  const choices = $derived([
    [undefined, 'Choose…'] as const,
    ...table.columns.map((name) => [name, name] as const),
  ]);
  type By = 'id' | 'text' | 0 | 1;
  const WAYS: [By, string][] = [
    ['id', 'Its id'],
    ['text', 'Its words in a prompt'],
    [0, 'Its place, from 0'],
    [1, 'Its place, from 1'],
  ];

  let by = $state<By>('id');
  let idColumns = $state<string[]>([]);
  let column = $state<string>();
  let reply = $state<string>();
  let replyForm = $state<PredictionMap['replyForm']>('auto');

  const key = $derived.by((): RowKey | undefined => {
    if (by === 'id') return idColumns.length ? { kind: by, columns: idColumns } : undefined;
    if (!column) return undefined;
    return by === 'text' ? { kind: by, column } : { kind: 'position', column, first: by };
  });
  const mapped = $derived(
    key && reply ? mapPredictions(table.rows, { key, reply, replyForm }, questions) : undefined,
  );
  const matched = $derived(mapped?.filter(({ question }) => question).length ?? 0);
  const save = (): void =>
    saveFile({
      name: 'predictions.jsonl',
      type: 'application/jsonl',
      text: mappedPredictionsText(mapped!),
    });
</script>

<section class="stack" aria-label="Match the columns">
  <h3>Match the columns</h3>
  <div class="fields">
    <SelectField label="Reply column" bind:value={reply} options={choices} />
    <SelectField
      label="A reply is"
      bind:value={replyForm}
      options={[
        ['auto', "The model's own words"],
        ['from-0', "An option's number from 0"],
        ['from-1', "An option's number from 1"],
      ]}
    />
    <SelectField label="Find each row's question by" bind:value={by} options={WAYS} />
    {#if by !== 'id'}
      <SelectField label="In the column" bind:value={column} options={choices} />
    {/if}
  </div>
  {#if by === 'id'}
    <ColumnsField
      label="Id"
      hint="Several are joined with underscores."
      columns={table.columns}
      bind:chosen={idColumns}
    />
  {/if}
  <p role="status">
    {#if mapped}
      <b>{matched.toLocaleString('en')} of {countOf(mapped.length, 'row')}</b> fit a question.
      {#if typeof by === 'number'}A place is right only if the file was made from this same table,
        so check the pairs.{/if}
    {:else}
      Choose the columns to see a preview.
    {/if}
  </p>
  <PreviewTable
    headings={['In the file', 'Question', 'Reply']}
    rows={(mapped ?? []).map((row) => [
      row.name,
      row.question?.text ?? 'No question fits',
      cellText(row.reply),
    ])}
  />
  <div class="row">
    <button
      type="button"
      class="primary"
      disabled={!matched || scoring.busy}
      onclick={() => scoring.run(() => onmapped(mappedPredictionsText(mapped!)))}
    >
      Score with these columns
    </button>
    <button type="button" disabled={!matched} onclick={save}>Save as predictions.jsonl</button>
  </div>
  <ErrorNote message={scoring.error} />
</section>
