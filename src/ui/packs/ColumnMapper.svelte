<script lang="ts">
  import { countOf } from '../../base/wording';
  import { BENCHMARKS } from '../../benchmarks/list';
  import { usualMap } from '../../pack/mapping/columns-of-map';
  import { fits, layoutFor } from '../../pack/mapping/layouts';
  import { writeColumnMaps } from '../../pack/mapping/map-file';
  import { mappableSheets, PREVIEW_ROWS, previewMap } from '../../pack/mapping/preview';
  import { surroundingsOf, type Sheets } from '../../pack/mapping/sheets';
  import {
    COLUMN_MAP_FILE,
    FILE_NAME_COLUMN,
    SINGLE_FIELDS,
    type ColumnMap,
  } from '../../pack/mapping/types';
  import { optionLetter } from '../../pack/question';
  import { findClipColumns } from '../../pack/questions/clip-columns';
  import type { Question } from '../../pack/types';
  import ColumnsField from '../components/ColumnsField.svelte';
  import ErrorNote from '../components/ErrorNote.svelte';
  import type { GivenFile } from '../components/given-files';
  import PreviewTable from '../components/PreviewTable.svelte';
  import Problems from '../components/Problems.svelte';
  import SelectField from '../components/SelectField.svelte';
  import { saveBlob } from '../save-file';
  import { Task } from '../task.svelte';

  interface Props {
    tables: Sheets;
    /** Gets the `columns.json` to add to the pack. */
    onmapped(file: GivenFile): Promise<unknown>;
  }

  const { tables, onmapped }: Props = $props();
  const saving = new Task();
  const offered = $derived(mappableSheets(tables));
  let sheet = $derived(offered[0]!);
  let map = $derived(
    layoutFor(sheet, tables.maps, BENCHMARKS, surroundingsOf(tables))?.map ??
      usualMap(sheet.columns),
  );
  const preview = $derived(map.question ? previewMap(sheet, map, tables, BENCHMARKS) : undefined);
  const found = $derived(findClipColumns(sheet.rows.map(({ cells }) => cells)).bounds);
  const bounds = $derived(map.clip ?? found);
  const set = (change: Partial<ColumnMap>): void => void (map = { ...map, ...change });

  function mapFile(): File {
    const before = tables.maps.find((other) => fits(other, sheet.columns));
    const inUse = tables.maps.filter(
      (other) => other !== before && tables.sheets.some(({ columns }) => fits(other, columns)),
    );
    const text = writeColumnMaps([map, ...inUse]);
    return new File([text], COLUMN_MAP_FILE, { type: 'application/json' });
  }

  function previewRow({ video, clip, text, options, answer }: Question): string[] {
    const lettered = options.map((option, at) => `${optionLetter(at)}. ${option}`);
    const right = answer.kind === 'text' ? [answer.text] : answer.indices.map((at) => lettered[at]);
    const part = clip
      ? `\n${clip.startSeconds} s to ${clip.endSeconds ? `${clip.endSeconds} s` : 'the end'}`
      : '';
    return [video + part, text, lettered.join('\n'), right.join('\n')];
  }
</script>

<div class="stack">
  {#if offered.length > 1}
    <SelectField
      label="Table"
      hint="The choice holds for every table that has the same columns."
      bind:value={sheet}
      options={offered.map((each) => [each, each.where])}
    />
  {:else}
    <p class="muted">Say which column of {sheet.where} holds what. The others are kept as tags.</p>
  {/if}
  <div class="fields" style:--field-width="10rem">
    {#each SINGLE_FIELDS as field (field)}
      {const isGroup = $derived(['dimension', 'task', 'split'].includes(field))}
      <SelectField
        label="{field[0]!.toUpperCase() + field.slice(1)} column"
        bind:value={() => map[field], (column) => set({ [field]: column })}
        options={[
          [undefined, 'None'],
          ...[...sheet.columns, ...(isGroup ? [FILE_NAME_COLUMN] : [])].map(
            (name) => [name, name] as const,
          ),
        ]}
      />
    {/each}
    <SelectField
      label="The answer is"
      bind:value={() => map.answerForm, (answerForm) => set({ answerForm })}
      options={[
        ['auto', 'A letter or a text'],
        ['text', "An option's text"],
        ['from-0', 'A number from 0'],
        ['from-1', 'A number from 1'],
      ]}
    />
    {#each ['start', 'end'] as const as side (side)}
      <SelectField
        label="Clip {side} column"
        bind:value={() => bounds[side], (column) => set({ clip: { ...bounds, [side]: column } })}
        options={[[undefined, 'None'], ...sheet.columns.map((name) => [name, name] as const)]}
      />
    {/each}
  </div>
  <ColumnsField
    label="Options"
    hint="One column that holds a list, or one column for each option."
    columns={sheet.columns}
    bind:chosen={() => map.options, (options) => set({ options })}
  />
  <ColumnsField
    label="Id"
    hint="Several are joined with underscores. With none, ids are made from the questions."
    columns={sheet.columns}
    bind:chosen={() => map.id, (id) => set({ id })}
  />

  <p role="status">
    {#if preview}
      <b>{countOf(preview.questions.length, 'question')}</b> from
      {sheet.rows.length > PREVIEW_ROWS
        ? `the first ${PREVIEW_ROWS} rows`
        : countOf(sheet.rows.length, 'row')}.
      {#if preview.questions.length}Check that the right answers are right.{/if}
    {:else}
      Choose the question column to see a preview.
    {/if}
  </p>
  {#if preview}
    <PreviewTable
      headings={['Video', 'Question', 'Options', 'Right answer']}
      rows={preview.questions.map(previewRow)}
    />
    {#if preview.problems.length}<Problems problems={preview.problems.slice(0, 3)} />{/if}
  {/if}
  <div class="row">
    <button
      type="button"
      class="primary"
      disabled={!map.question || saving.busy}
      onclick={() =>
        saving.run(async () => void (await onmapped({ path: COLUMN_MAP_FILE, file: mapFile() })))}
    >
      Use these columns
    </button>
    <button
      type="button"
      title="Beside the table, it lets the command line read it too"
      disabled={!map.question}
      onclick={() => saveBlob(COLUMN_MAP_FILE, mapFile())}
    >
      Save {COLUMN_MAP_FILE}
    </button>
  </div>
  <ErrorNote message={saving.error} />
</div>
