<script lang="ts">
  import { firstOfEach } from '../../../base/group-by';
  import { earlierEpisodes, episodeName, videoName } from '../../../lessons/video-name';
  import { withoutAnswer } from '../../../studies/hide-gaps';
  import AskForFiles from '../../packs/AskForFiles.svelte';
  import EmptyStage from '../../player/EmptyStage.svelte';
  import PackPlayer from '../../player/PackPlayer.svelte';
  import { foundIn } from '../../runs/run-videos';
  import { isSameVideo, type Example } from './slide';
  import type { SlideState } from './slide-state.svelte';

  const { example, state }: { example: Example; state: SlideState } = $props();
  const MOST_EARLIER_EPISODES = 4;
  const { question, saved } = $derived(example);
  const { playback, own, revealed, evidence } = $derived(state);
  const { shown, showsOwn } = $derived(playback);

  // Until the reveal, the choice of videos must not say where the evidence is.
  const offered = $derived.by(() => {
    if (!own) return [];
    const earlier = earlierEpisodes(own.open.pack, own.video.id).slice(-MOST_EARLIER_EPISODES);
    const all = [
      ...earlier.flatMap((id) => foundIn(own.open, id) ?? []),
      own,
      ...(revealed ? evidence.map(({ found }) => found) : []),
    ];
    return firstOfEach(all, ({ video }) => video);
  });
  const cues = $derived(shown?.video.subtitles?.cues ?? []);
  const masks = $derived(showsOwn && !revealed);
  const reply = $derived(saved?.row.answer?.kind === 'reply' && saved.row.answer.replies[0]);
</script>

<div class="stack tight">
  {#if shown}
    {#key shown.video}
      <PackPlayer
        open={shown.open}
        video={shown.video}
        cues={masks ? withoutAnswer(cues, question) : cues}
        clip={showsOwn ? question.clip : undefined}
        evidence={evidence
          .filter(({ found }) => revealed && isSameVideo(found, shown))
          .map(({ span }) => span)}
        frameTimesSeconds={reply && showsOwn && state.replyShown ? reply.frameTimesSeconds : []}
        bind:seconds={playback.seconds}
      />
    {/key}
    <AskForFiles open={shown.open} videos={[shown.video]} />
    <div class="row spread">
      <p class="hint">{videoName(shown.open.pack, shown.video)}</p>
      {#if offered.length > 1}
        <div class="row" role="group" aria-label="Episodes">
          {#each offered as found (found.video)}
            <button
              class="small"
              aria-pressed={isSameVideo(found, shown)}
              onclick={() => playback.show(found)}
            >
              {episodeName(found.open.pack, found.video)}
            </button>
          {/each}
        </div>
      {/if}
    </div>
  {:else}
    <EmptyStage>
      The video “{question.video}” is not in this browser. <a href="#/packs">Add it</a> to watch it here.
    </EmptyStage>
  {/if}
</div>
