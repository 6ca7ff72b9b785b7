<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Stage } from '../../../authoring/generate/stage';
  import { inOrder } from '../../../authoring/project';
  import { countOf } from '../../../base/wording';
  import Callout from '../../components/Callout.svelte';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import Fold from '../../components/Fold.svelte';
  import LongList from '../../components/LongList.svelte';
  import Progress from '../../components/Progress.svelte';
  import Scrollable from '../../components/Scrollable.svelte';
  import type { OpenProject } from '../project/open-project.svelte';
  import GenerateDialog from './GenerateDialog.svelte';

  interface Props {
    open: OpenProject;
    stage: Stage;
    label: string;
    /** What each result is, and what happened to it: `question` and `added`. */
    noun: string;
    verb?: string;
    primary?: boolean;
    /** Further buttons, such as one that does the same by hand. */
    children?: Snippet;
  }

  const { open, stage, label, noun, verb = 'added', primary, children }: Props = $props();
  const { task, last, waiting, isStopping } = $derived(open.generator);
  const own = $derived(last?.stage === stage ? last : undefined);
  const outcomes = $derived(open.project.outcomes);
  const faulty = $derived(
    inOrder(outcomes).filter((each) => each.stage === stage.name && each.problems.length),
  );
  let isAsking = $state(false);
  let lacks = $state<string>();

  function ask(): void {
    isAsking = stage.jobs(open.project).length > 0;
    lacks = isAsking ? undefined : stage.needs;
  }
</script>

<div class="row">
  <button class={primary ? 'primary' : 'small'} disabled={task.busy} onclick={ask}>{label}…</button>
  {@render children?.()}
</div>
{#if lacks}<p class="hint" role="status">{lacks}</p>{/if}
{#if isAsking}
  <GenerateDialog {open} {stage} title={label} onclose={() => (isAsking = false)} />
{/if}
{#if own && task.busy}
  <Progress
    label={isStopping
      ? 'Waiting for the replies under way. Cancel again to drop them.'
      : (waiting ?? `${own.progress.settled} of ${countOf(own.total, 'request')} done`)}
    fraction={own.progress.settled ? own.progress.settled / own.total : undefined}
    oncancel={() => open.generator.stop()}
  />
{:else if own && task.error}
  <ErrorNote message={task.error} />
{:else if own}
  {const { made, settled, stopped } = $derived(own.progress)}
  <Callout tone={stopped || own.overrun || own.progress.faulty ? 'warn' : 'good'}>
    <p>
      {countOf(made, noun)}
      {verb}.
      {#if stopped}{stopped}
        {countOf(own.total - settled, 'request is', 'requests are')} left, and the button goes on from
        there.{/if}
      {own.overrun}
    </p>
  </Callout>
{/if}
{#if faulty.length}
  <Fold summary="{countOf(faulty.length, 'request')} had problems" needed={!!own?.progress.faulty}>
    <LongList items={faulty} step={5}>
      {#snippet children({ subject, state, problems, reply })}
        <div class="stack tight">
          <b>{subject}</b>
          {#each problems as problem, at (at)}<p>{problem}</p>{/each}
          {#if state !== 'done'}<p class="hint">"{label}" will ask for it again.</p>{/if}
          {#if reply}
            <details>
              <summary>The reply</summary>
              <Scrollable label="The reply about {subject}" maxHeight="14rem">
                <pre>{reply}</pre>
              </Scrollable>
            </details>
          {/if}
        </div>
      {/snippet}
    </LongList>
  </Fold>
{/if}
