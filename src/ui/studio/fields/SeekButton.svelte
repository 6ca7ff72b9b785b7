<script lang="ts">
  import { clockSpan } from '../../../base/clock-time';
  import type { Evidence } from '../../../pack/types';
  import type { OpenProject } from '../project/open-project.svelte';

  const { open, span, label }: { open: OpenProject; span: Evidence; label?: string } = $props();
  const video = $derived(
    open.project.videos.size > 1 ? open.project.videos.get(span.video)?.name : '',
  );
</script>

<button class="small" onclick={() => open.viewer.reveal(span.video, span.startSeconds)}>
  {[label, video, clockSpan(span)].filter(Boolean).join(' · ')}
</button>

<style>
  button {
    border-color: transparent;
    background: var(--accent-wash);
    font-weight: 450;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
