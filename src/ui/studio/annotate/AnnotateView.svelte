<script lang="ts">
  import { untrack } from 'svelte';
  import { spanLabel } from '../../../authoring/annotation';
  import { ofVideo, type Span, type Video } from '../../../authoring/project';
  import { clockTime } from '../../../base/clock-time';
  import Fold from '../../components/Fold.svelte';
  import KeyButton from '../fields/KeyButton.svelte';
  import type { Lane } from '../player/lanes';
  import Monitor from '../player/Monitor.svelte';
  import type { Shortcut } from '../player/shortcuts';
  import type { OpenProject } from '../project/open-project.svelte';
  import VideoFiles from '../project/VideoFiles.svelte';
  import Workspace from '../Workspace.svelte';
  import { Marker } from './marker.svelte';
  import SeriesFields from './SeriesFields.svelte';
  import SpanList from './SpanList.svelte';
  import StatementList from './StatementList.svelte';
  import VideoIndex from './VideoIndex.svelte';

  const { open, video }: { open: OpenProject; video: Video } = $props();
  const marker = new Marker(untrack(() => open));
  const spans = $derived(ofVideo(open.project.spans, video.id));

  const { mark } = $derived(open.viewer);
  const marked = $derived.by(() => {
    if (!mark) return '';
    const where = mark.video === video.id ? '' : ` in ${open.project.videos.get(mark.video)?.name}`;
    return `The span starts at ${clockTime(mark.seconds, 1)}${where}. It may end in a later episode.`;
  });
  const ENDINGS = [
    ['End an event', 'E', 'event'],
    ['End a character', 'C', 'character'],
  ] as const;

  const lane = (name: string, kind: Span['kind']): Lane => ({
    name,
    bars: spans
      .filter((span) => span.kind === kind)
      .map((span) => ({
        ...span,
        label: spanLabel(open.project, span),
        isChosen: marker.isTicked(span),
        resize: (times) => open.edit('spans', span.id, times),
      })),
  });

  function changeEpisode(by: -1 | 1): void {
    // Otherwise its field would take the keys back on returning to the episode.
    marker.fresh = undefined;
    open.viewer.step(by);
  }

  const SHORTCUTS: Shortcut[] = [
    { keys: ['i'], label: 'Mark the start of a span', run: () => marker.start() },
    { keys: ['e'], label: 'End it as an event', run: () => marker.end('event') },
    {
      keys: ['c'],
      label: 'End it as a character, whom you then name',
      run: () => marker.end('character'),
    },
    {
      keys: [...'123456789'],
      shown: '1–9',
      label: 'End it as that character of the series',
      run: ({ key }) => marker.end('character', marker.cast[Number(key) - 1]),
    },
    { keys: ['x'], label: 'Drop the start mark', run: () => (open.viewer.mark = undefined) },
    {
      keys: ['s'],
      label: 'Write a statement from the ticked spans',
      run: () => marker.writeStatement(),
    },
    {
      keys: ['[', ']'],
      label: 'Previous or next episode',
      run: ({ key }) => changeEpisode(key === '[' ? -1 : 1),
    },
  ];

  $effect(() => () => (open.viewer.mark = undefined));
</script>

<Workspace>
  {#snippet index()}<VideoIndex {open} />{/snippet}
  {#snippet player()}
    <Monitor
      {open}
      {video}
      lanes={[lane('Events', 'event'), lane('Characters', 'character')]}
      shortcuts={SHORTCUTS}
    >
      <div class="row">
        <KeyButton class="small" label="Mark the start" key="I" onclick={() => marker.start()} />
        {#each ENDINGS as [label, key, kind] (kind)}
          <KeyButton
            class="small"
            {label}
            {key}
            disabled={!mark}
            onclick={() => marker.end(kind)}
          />
        {/each}
      </div>
      <p class="hint" role="status">{marker.error ?? marked}</p>
    </Monitor>
    <VideoFiles {open} {video} />
  {/snippet}
  <div class="card">
    <Fold summary="Series, theme and characters" needed={!open.project.spans.size}>
      <SeriesFields {open} {video} />
    </Fold>
  </div>
  <section class="card stack" aria-label="Spans">
    <h2>Spans</h2>
    <SpanList {open} {marker} {spans} />
  </section>
  <section class="card stack" aria-label="Statements">
    <h2>Statements</h2>
    <StatementList {open} {marker} {video} />
  </section>
</Workspace>
