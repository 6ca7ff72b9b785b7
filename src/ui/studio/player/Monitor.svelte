<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Video } from '../../../authoring/project';
  import DropZone from '../../components/DropZone.svelte';
  import EmptyStage from '../../player/EmptyStage.svelte';
  import PackPlayer from '../../player/PackPlayer.svelte';
  import { addFiles } from '../project/add-files';
  import type { OpenProject } from '../project/open-project.svelte';
  import type { Lane } from './lanes';
  import NoSubtitles from './NoSubtitles.svelte';
  import type { Shortcut } from './shortcuts';
  import Shortcuts from './Shortcuts.svelte';
  import SubtitleList from './SubtitleList.svelte';
  import ZoomTimeline from './ZoomTimeline.svelte';

  interface Props {
    open: OpenProject;
    video: Video;
    lanes?: Lane[];
    /** The screen's own keys. */
    shortcuts?: Shortcut[];
    /** Shown under the timeline. */
    children?: Snippet;
  }

  const { open, video, lanes = [], shortcuts = [], children }: Props = $props();
  const { viewer, footage } = $derived(open);
  const id = $derived(video.id);
  const cues = $derived(video.cues);
  const packVideo = $derived(footage.packVideo(id));
  const durationSeconds = $derived(footage.durationOf(id));
  const spoken = $derived(
    cues.length
      ? [{ name: 'Subtitles', bars: cues.map((cue) => ({ ...cue, label: cue.text })) }]
      : [],
  );
  const markSeconds = $derived.by(() => {
    const { mark, videos } = viewer;
    if (!mark || mark.video === id) return mark?.seconds;
    return videos.findIndex((each) => each.id === mark.video) < videos.indexOf(video)
      ? 0
      : durationSeconds;
  });

  let timeline = $state<ZoomTimeline>();

  function togglePlay(): void {
    const element = viewer.screen?.querySelector('video');
    if (element?.paused) element.play().catch(() => undefined);
    else element?.pause();
  }

  function move(bySeconds: number): void {
    viewer.seconds = Math.max(0, Math.min(viewer.seconds + bySeconds, durationSeconds ?? 0));
  }

  const TRANSPORT: Shortcut[] = [
    { keys: [' '], shown: 'Space', label: 'Play or pause', run: togglePlay },
    {
      keys: ['arrowleft', 'arrowright'],
      shown: '← →',
      label: 'Move by a second; with Shift, by ten',
      run: ({ key, shiftKey }) => move((key === 'ArrowLeft' ? -1 : 1) * (shiftKey ? 10 : 1)),
    },
    {
      keys: [',', '.'],
      label: 'Move by a tenth of a second',
      run: ({ key }) => move(key === ',' ? -0.1 : 0.1),
    },
    {
      keys: ['-', '+', '='],
      shown: '− +',
      label: 'Zoom the timeline',
      run: ({ key }) => timeline?.zoomBy(key === '-' ? 0.5 : 2),
    },
  ];
</script>

<section class="stack tight" aria-label="Player">
  <div {@attach (screen) => void (viewer.screen = screen)}>
    {#if !footage.open || !packVideo}
      <EmptyStage>Opening…</EmptyStage>
    {:else if !footage.isAtHand(video)}
      <DropZone
        title="Drop {video.name} to play it"
        hint="Large files are not copied into the browser, so it asks for them after a reload. Their folder will do."
        onfiles={(files) => addFiles(open, files)}
      />
    {:else}
      {#key packVideo}
        <PackPlayer
          open={footage.open}
          video={packVideo}
          {cues}
          timeline={false}
          bind:seconds={viewer.seconds}
        />
      {/key}
    {/if}
  </div>
  {#key id}
    {#if durationSeconds}
      <ZoomTimeline
        bind:this={timeline}
        {durationSeconds}
        {markSeconds}
        lanes={[...spoken, ...lanes]}
        bind:seconds={viewer.seconds}
      />
    {/if}
  {/key}
  {@render children?.()}
  {#key id}
    {#if cues.length}<SubtitleList {open} {video} />{:else}<NoSubtitles {open} {video} />{/if}
  {/key}
  <Shortcuts shortcuts={[...shortcuts, ...TRANSPORT]} />
</section>
