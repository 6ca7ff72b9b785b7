<script lang="ts">
  import { spanLabel } from '../../../authoring/annotation';
  import type { Span } from '../../../authoring/project';
  import CrossButton from '../fields/CrossButton.svelte';
  import SpanTimes from '../fields/SpanTimes.svelte';
  import TextField from '../fields/TextField.svelte';
  import type { OpenProject } from '../project/open-project.svelte';
  import type { Marker } from './marker.svelte';

  const { open, marker, spans }: { open: OpenProject; marker: Marker; spans: Span[] } = $props();
  const names = $derived([...new Set(marker.cast.map(({ name }) => name))]);
</script>

{#if spans.length}
  <ul class="plain-list ruled" aria-label="Spans">
    {#each spans as span (span.id)}
      {const isEvent = $derived(span.kind === 'event')}
      <li class="stack tight">
        <div class="row tight">
          <label class="check hint">
            <input
              type="checkbox"
              checked={marker.isTicked(span)}
              onchange={() => marker.toggle(span)}
            />
            {isEvent ? 'Event' : 'Character'}
          </label>
          <SpanTimes {open} {span} ontimes={(times) => open.edit('spans', span.id, times)} />
        </div>
        <div class="trailing">
          <TextField
            label={isEvent ? 'What happens' : 'Who appears'}
            placeholder={isEvent ? 'What happens?' : 'Who appears?'}
            hideLabel
            bind:value={() => spanLabel(open.project, span), (label) => marker.label(span, label)}
            suggestions={isEvent ? undefined : names}
            focus={span.id === marker.fresh}
          />
          <CrossButton
            label="Remove this span"
            onclick={() => open.remove('spans', 'span', span.id)}
          />
        </div>
      </li>
    {/each}
  </ul>
{:else}
  <p class="muted">Press <kbd>I</kbd> where something starts, and <kbd>E</kbd> where it ends.</p>
{/if}

<style>
  label {
    width: 6.2rem;
  }
</style>
