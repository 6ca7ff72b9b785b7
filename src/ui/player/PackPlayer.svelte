<script lang="ts">
  import { getAbortSignal, type ComponentProps } from 'svelte';
  import { messageOf } from '../../base/message-of';
  import { videoProblem } from '../../evaluation/coverage';
  import { filmSource } from '../../media/film-worker';
  import { copySource } from '../../media/playing-copy';
  import { DRAWN } from '../../media/types';
  import type { PackVideo } from '../../pack/types';
  import Progress from '../components/Progress.svelte';
  import FetchVideos from '../packs/FetchVideos.svelte';
  import type { OpenPack } from '../packs/open-pack.svelte';
  import EmptyStage from './EmptyStage.svelte';
  import Player from './Player.svelte';

  type PlayerProps = ComponentProps<typeof Player>;

  interface Props extends Omit<PlayerProps, 'file' | 'info'> {
    open: OpenPack;
    video: PackVideo;
  }

  let { open, video, seconds = $bindable(), ...lanes }: Props = $props();
  // Derived values keep a playing video from being reloaded by a change that leaves it the same.
  const shown = $derived(video);
  const probe = $derived(open.probes.get(shown.id));
  const problem = $derived(videoProblem(shown, open.probes));
  const needsFile = $derived(open.filesToAskFor([shown]).length > 0);
  const isOnWeb = $derived(open.isOnWeb(shown));
  const pack = $derived(open);
  const filmSeconds = $derived(
    probe?.info?.codec === DRAWN ? probe.info.durationSeconds : undefined,
  );
  const copied = $derived(probe?.info?.playsAsCopy ? probe.info : undefined);
  /** How far a generated film or a copy has been encoded, or why it could not be. */
  let drawing = $state.raw<{ of: PackVideo; fraction?: number; failure?: string }>();
  const drawn = $derived(drawing?.of === shown ? drawing : undefined);

  async function opened(of: PackVideo, signal: AbortSignal): Promise<PlayerProps['file']> {
    const [seconds, info] = [filmSeconds, copied];
    if (seconds === undefined && !info) return pack.videoFile(of);
    const onProgress = (fraction: number): void => void (drawing = { of, fraction });
    const onError = (error: unknown): void => void (drawing = { of, failure: messageOf(error) });
    // An iPhone has no MediaSource, so there all of it is encoded first.
    if (!('MediaSource' in window)) {
      return pack.playable(of, { signal, onProgress }).finally(() => onProgress(1));
    }
    const file = await pack.videoFile(of);
    return (player) =>
      info
        ? copySource(file, info, player, onError)
        : filmSource(file, seconds!, { onProgress, onError });
  }

  const opening = $derived(
    problem || needsFile || isOnWeb ? undefined : opened(shown, getAbortSignal()),
  );
</script>

{#if problem || drawn?.failure}
  <EmptyStage>
    {problem ?? drawn?.failure}
    {#if shown.url}<a href={shown.url} target="_blank" rel="noreferrer">Find it online</a>{/if}
  </EmptyStage>
{:else if needsFile}
  <EmptyStage>Give the video's file again to play it.</EmptyStage>
{:else if isOnWeb}
  {#key shown}<EmptyStage>
      {#snippet controls()}<FetchVideos {open} videos={[shown]} />{/snippet}
    </EmptyStage>{/key}
{:else if probe?.kind !== 'ok'}
  <EmptyStage>
    {open.isChecking(shown) ? 'Opening…' : 'This video has not been checked yet.'}
  </EmptyStage>
{:else}
  {#await opening}
    <EmptyStage>Opening…</EmptyStage>
  {:then file}
    {#if file}<Player {file} info={probe.info} {...lanes} bind:seconds />{/if}
  {:catch error}
    <EmptyStage>{messageOf(error)}</EmptyStage>
  {/await}
  {#if (drawn?.fraction ?? 1) < 1}
    <Progress
      label={copied ? 'Preparing the video…' : 'Drawing the film…'}
      fraction={drawn?.fraction}
    />
  {/if}
{/if}
