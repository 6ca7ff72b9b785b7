<script lang="ts">
  import { countOf } from '../../../base/wording';
  import { STATUSES } from '../../../scoring/types';
  import LongList from '../../components/LongList.svelte';
  import { questionGist } from '../../components/question-gist';
  import { questionKind } from '../../components/question-kind';
  import SelectField from '../../components/SelectField.svelte';
  import TextField from '../../components/TextField.svelte';
  import { router } from '../../router.svelte';
  import type { LiveRun } from '../live-run.svelte';
  import type { FoundVideo } from '../run-videos';
  import { questionsHref, selectionKey, selectionsOf } from '../selections';
  import QuestionDetail from './QuestionDetail.svelte';
  import Verdict from './Verdict.svelte';

  const { live, videos }: { live: LiveRun; videos: Map<string, FoundVideo> } = $props();
  const { report, run } = $derived(live);
  const selections = $derived(selectionsOf(report));
  const key = $derived(selections.has(router.query('of') ?? '') ? router.query('of') : undefined);
  const offered = $derived([
    ...new Set([...(key ? [key] : []), selectionKey.wrong, ...STATUSES.map(selectionKey.status)]),
  ]);
  let search = $state('');

  const rows = $derived.by(() => {
    const ids = key ? new Set(selections.get(key)!.questionIds) : undefined;
    const words = search.trim().toLowerCase();
    return report.rows.filter(
      ({ question: { id, text, video } }) =>
        (ids?.has(id) ?? true) && `${id}\n${text}\n${video}`.toLowerCase().includes(words),
    );
  });
  const shownId = $derived(router.segments[3]);
  const shown = $derived(report.rows.find(({ question }) => question.id === shownId));
  const position = $derived(shown ? rows.indexOf(shown) : -1);
</script>

{#snippet step(label: string, to: number)}
  {#if position >= 0 && rows[to]}
    <a
      class="button small"
      rel={to > position ? 'next' : 'prev'}
      href={questionsHref(run.id, key, rows[to].question.id)}
    >
      {label}
    </a>
  {:else}
    <button type="button" class="small" disabled>{label}</button>
  {/if}
{/snippet}

{#if shown}
  <div class="row spread">
    <a href={questionsHref(run.id, key)}>← {key ? selections.get(key)!.label : 'All questions'}</a>
    <div class="row">
      {#if position >= 0}<span class="hint">{position + 1} of {rows.length}</span>{/if}
      {@render step('Previous', position - 1)}
      {@render step('Next', position + 1)}
    </div>
  </div>
  <QuestionDetail {live} row={shown} found={videos.get(shown.question.video)} />
{:else}
  <div class="fields" style:--field-width="18rem">
    <SelectField
      label="Show"
      bind:value={() => key, (of) => (location.hash = questionsHref(run.id, of))}
      options={[
        [undefined, 'All questions'],
        ...offered.map((of) => [of, selections.get(of)!.label] as const),
      ]}
    />
    <TextField
      label="Search"
      type="search"
      placeholder="Question, id or video"
      bind:value={search}
    />
  </div>
  <section class="card stack">
    <h2 aria-live="polite">{countOf(rows.length, 'question')}</h2>
    {#if !rows.length}<p class="muted">Change what to show, or the search.</p>{/if}
    <LongList items={rows}>
      {#snippet children(row)}
        <a class="trailing question" href={questionsHref(run.id, key, row.question.id)}>
          <span>
            <span class="text">{questionGist(row.question.text)}</span>
            <span class="hint">{questionKind(row.question)} · {row.question.id}</span>
          </span>
          <Verdict {row} />
        </a>
      {/snippet}
    </LongList>
  </section>
{/if}

<style>
  .question {
    align-items: baseline;
    color: inherit;
    text-decoration: none;
  }
  .text {
    display: block;
  }
  .question:hover .text {
    color: var(--accent);
  }
</style>
