<script lang="ts">
  import { spanLabel, spansOf } from '../../../authoring/annotation';
  import { statementFields, TRANSFORM } from '../../../authoring/generate/series-stages';
  import { inOrder, type Statement, type Video } from '../../../authoring/project';
  import { groupBy } from '../../../base/group-by';
  import { countOf } from '../../../base/wording';
  import { href, router } from '../../router.svelte';
  import CrossButton from '../fields/CrossButton.svelte';
  import SeekButton from '../fields/SeekButton.svelte';
  import TaskField from '../fields/TaskField.svelte';
  import TextField from '../fields/TextField.svelte';
  import Generate from '../generate/Generate.svelte';
  import type { OpenProject } from '../project/open-project.svelte';
  import { addItemByHand } from '../write/add-item';
  import type { Marker } from './marker.svelte';

  const { open, marker, video }: { open: OpenProject; marker: Marker; video: Video } = $props();
  const { project } = $derived(open);
  const { items } = $derived(project);
  const made = $derived(groupBy(items.values(), ({ statementId }) => statementId));
  const statements = $derived(
    inOrder(project.statements).filter(
      (statement) =>
        statement.video === video.id ||
        spansOf(project, statement).some((span) => span.video === video.id),
    ),
  );

  const tie = (id: string, spans: string[]): void =>
    open.edit('statements', id, { spans: [...new Set(spans)] });

  function writeByHand(statement: Statement): void {
    const fields = statementFields(project, statement);
    addItemByHand(open, fields);
    open.viewer.seek(fields.video!);
    router.go(['studio', open.id, 'write']);
  }
</script>

{#if statements.length}
  <ul class="plain-list ruled" aria-label="Statements">
    {#each statements as statement (statement.id)}
      {const { id, spans } = $derived(statement)}
      {const fields = $derived(open.editable('statements', statement))}
      <li class="stack tight">
        <TextField
          label="Statement"
          rows={2}
          bind:value={fields.text}
          focus={id === marker.fresh}
        />
        <TaskField bind:task={fields.task} />
        {#each spansOf(project, statement) as span (span.id)}
          {const others = $derived(spans.filter((each) => each !== span.id))}
          <div class="trailing">
            <div><SeekButton {open} {span} label={spanLabel(project, span)} /></div>
            <CrossButton label="Untie this span" onclick={() => tie(id, others)} />
          </div>
        {/each}
        <div class="row">
          {#if marker.ticked.length}
            <button class="small" onclick={() => tie(id, [...spans, ...marker.takeTicked()])}>
              Tie the ticked spans
            </button>
          {/if}
          <button class="small" onclick={() => writeByHand(statement)}>Write a question</button>
          {#if made.has(id)}
            <a class="hint" href={href(['studio', open.id, 'review'])}>
              {countOf(made.get(id)!.length, 'question')}
            </a>
          {/if}
          <button class="small" onclick={() => open.remove('statements', 'statement', id)}>
            Remove
          </button>
        </div>
      </li>
    {/each}
  </ul>
{:else}
  <p class="muted">Tick spans, in any episode, and say in one sentence what they show together.</p>
{/if}
<div>
  <button class="small" onclick={() => marker.writeStatement()}>
    New statement{marker.ticked.length ? ` from ${countOf(marker.ticked.length, 'span')}` : ''}
  </button>
</div>
{#if project.statements.size}
  <Generate
    {open}
    stage={TRANSFORM}
    label="Turn statements into questions"
    noun="question"
    primary
  />
{/if}
