<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '../../base/message-of';
  import { countOf } from '../../base/wording';
  import type { Run } from '../../evaluation/types';
  import Callout from '../components/Callout.svelte';
  import Empty from '../components/Empty.svelte';
  import ErrorNote from '../components/ErrorNote.svelte';
  import Progress from '../components/Progress.svelte';
  import type { LiveRun } from '../runs/live-run.svelte';
  import { openRun } from '../runs/open-run';
  import OpenRunFile from '../runs/report/OpenRunFile.svelte';
  import { runStore } from '../stores';
  import { choose, chosenIds, joinIds } from './compare-route';
  import ComparisonView from './ComparisonView.svelte';
  import RunPicker from './RunPicker.svelte';

  let stored = $state.raw<Run[]>();
  let lives = $state.raw<LiveRun[]>();
  let error = $state<string>();
  const wanted = $derived(stored ? chosenIds(stored) : []);
  const chosen = $derived((stored ?? []).filter(({ id }) => wanted.includes(id)).reverse());
  const absent = $derived(wanted.length - chosen.length);

  const fail = (cause: unknown): void => void (error = messageOf(cause));
  const list = (): Promise<void> => runStore.runs().then((runs) => void (stored = runs), fail);
  void list();

  $effect(() => {
    const ids = chosen.map(({ id }) => id);
    let current = !!stored;
    untrack(() => Promise.all(ids.map(openRun))).then((opened) => {
      // A run that was never shown may not have its text scores yet.
      for (const open of opened)
        if (open?.live.worker === 'none') void open.scorer.keepLexicalCurrent();
      if (current) lives = opened.flatMap((open) => open?.live ?? []);
    }, fail);
    return () => (current = false);
  });

  async function include(ids: string[]): Promise<void> {
    const all = new Set([...wanted, ...ids]);
    await list();
    choose({ runs: joinIds([...all]) });
  }
</script>

<ErrorNote message={error} />
{#if stored && !stored.length}
  <Empty title="Nothing to compare yet">
    <a href="#/test">Test a model</a> or a baseline,
    <a href="#/studies">collect people’s answers</a>, or open runs made elsewhere.
  </Empty>
  <div class="row centred"><OpenRunFile onopened={include} /></div>
{:else if stored && lives}
  <div class="stack loose">
    <header class="row spread">
      <h1>Compare</h1>
      <OpenRunFile onopened={include} />
    </header>
    {#if absent}
      <Callout tone="warn">
        <p>
          This link names {countOf(absent, 'run')} that this browser does not have. Open the run files
          to add them.
        </p>
      </Callout>
    {/if}
    <RunPicker
      runs={stored}
      chosenIds={chosen.map(({ id }) => id)}
      onchange={(ids) => choose({ runs: joinIds(ids) })}
    />
    {#if lives.length}<ComparisonView reports={lives.map(({ report }) => report)} />{/if}
  </div>
{:else if !error}
  <Progress label="Opening…" />
{/if}
