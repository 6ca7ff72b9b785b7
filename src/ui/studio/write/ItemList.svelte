<script lang="ts">
  import { patch } from '../../../authoring/changes';
  import { faultOf } from '../../../authoring/items';
  import type { Item } from '../../../authoring/project';
  import { makerLabel } from '../../../authoring/provenance';
  import { TYPE_LABELS } from '../../../reports/format';
  import { questionGist } from '../../components/question-gist';
  import CrossButton from '../fields/CrossButton.svelte';
  import type { OpenProject } from '../project/open-project.svelte';
  import ItemEditor from './ItemEditor.svelte';
  import StatusBadge from './StatusBadge.svelte';

  const { open, items }: { open: OpenProject; items: Item[] } = $props();
  const { viewer } = $derived(open);

  function show({ id, clip, evidence: [first] }: Item): void {
    viewer.item = id;
    if (first && first.video === viewer.video?.id) viewer.seconds = first.startSeconds;
    else if (clip) viewer.seconds = clip.startSeconds;
  }

  function accept({ id }: Item): void {
    open.commit('the verdict', [patch('items', id, { status: 'accepted' })]);
    viewer.item = undefined;
  }
</script>

{#if items.length}
  <ul class="plain-list ruled" aria-label="Questions">
    {#each items as item (item.id)}
      <li class="stack tight">
        <div class="row">
          <StatusBadge status={item.status} />
          <span class="hint fill">{TYPE_LABELS[item.type]} · {makerLabel(item.maker)}</span>
          <CrossButton
            label="Remove this question"
            onclick={() => open.remove('items', 'question', item.id)}
          />
        </div>
        {#if item.reason && item.status !== 'accepted'}<p class="hint">
            Reviewer's reason: {item.reason}
          </p>{/if}
        {#if item.id === viewer.item}
          {const fault = $derived(faultOf(item))}
          <ItemEditor {open} {item} />
          <div class="row">
            <button class="primary" disabled={!!fault} onclick={() => accept(item)}>Accept</button>
            <button onclick={() => (viewer.item = undefined)}>Close</button>
            <span class="hint">{fault}</span>
          </div>
        {:else}
          <button class="bare" onclick={() => show(item)}>
            {questionGist(item.text) || 'An empty question'}
          </button>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  .bare {
    min-height: 1.5rem;
    padding: 0;
  }
  .bare:hover {
    color: var(--accent);
  }
</style>
