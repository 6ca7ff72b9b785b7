<script lang="ts">
  import type { Clip, Fact, Insight } from '../../../authoring/project';
  import { makerLabel } from '../../../authoring/provenance';
  import type { TimeSpan } from '../../../pack/types';
  import CrossButton from '../fields/CrossButton.svelte';
  import SpanTimes from '../fields/SpanTimes.svelte';
  import type { OpenProject } from '../project/open-project.svelte';

  interface Props {
    open: OpenProject;
    entry: Clip | Insight | Fact;
    noun: string;
    ontimes: (span: TimeSpan) => void;
    onremove: () => void;
  }

  const { open, entry, noun, ontimes, onremove }: Props = $props();
</script>

<div class="row">
  <SpanTimes {open} span={entry} {ontimes} />
  <span class="hint fill">{makerLabel(entry.maker)}</span>
  <CrossButton label="Remove this {noun}" onclick={onremove} />
</div>
