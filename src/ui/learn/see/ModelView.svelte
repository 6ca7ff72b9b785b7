<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { clipIn } from '../../../evaluation/clips';
  import { cuesFor } from '../../../evaluation/cloze-secrecy';
  import { runVideo } from '../../../evaluation/neighbours';
  import type { Run } from '../../../evaluation/types';
  import { plannedRequests } from '../../../evaluation/video-requests';
  import { evidenceNotes, ownEvidence, tellingFrameCount } from '../../../lessons/frame-coverage';
  import { planOneQuestion, shownIn, type Shown } from '../../../lessons/one-question';
  import { promptText } from '../../../methods/direct';
  import { withinClip } from '../../../pack/clip';
  import type { Question } from '../../../pack/types';
  import Callout from '../../components/Callout.svelte';
  import { questionGist } from '../../components/question-gist';
  import Scrollable from '../../components/Scrollable.svelte';
  import PackPlayer from '../../player/PackPlayer.svelte';
  import type { FoundVideo } from '../../runs/run-videos';
  import AskPanel from './AskPanel.svelte';
  import ContactSheet from './ContactSheet.svelte';
  import InputControls from './InputControls.svelte';

  interface Props {
    found: Required<FoundVideo>;
    question: Question;
    /** Whether the evidence and the answer may be shown. */
    revealed: boolean;
    /** Its inputs are those to start from. By default all are on, with few enough frames to miss the evidence. */
    like?: Run;
    onclose?: () => void;
    /** In place of the question's text. */
    children?: Snippet;
  }

  const { found, question, revealed, like, onclose, children }: Props = $props();
  const { open, video } = $derived(found);
  // A lesson or a run may know the video by another name than its pack does.
  const asked = $derived({ ...question, video: video.id });
  const evidence = $derived(revealed ? ownEvidence(question) : []);
  let shown = $state<Shown>(
    untrack(() => (like && shownIn(like, found.info, question.clip)) ?? firstShown()),
  );
  const run = $derived(planOneQuestion(open.runSource, asked, shown));
  const parts = $derived(plannedRequests(run, video.id)(asked));
  const plan = $derived(parts.find((part) => part.kind === 'frames')?.plan);
  const sentVideo = $derived(runVideo(run, video.id));
  const cues = $derived(withinClip(cuesFor(sentVideo, asked), clipIn(sentVideo, question.clip)));
  const sentCues = $derived(shown.subtitles ? cues : []);
  const hasCast = $derived(run.series.some(({ theme, characters }) => theme || characters.length));
  let seconds = $state(0);

  function firstShown(): Shown {
    const all = { frameCount: 1, subtitles: true, characters: true };
    const { frames } = planOneQuestion(open.runSource, asked, all).settings;
    return { ...all, frameCount: tellingFrameCount(found.info, frames, evidence, question.clip) };
  }
</script>

<div class="beside-video flipped tall">
  <div class="stack tight">
    {#if children}{@render children()}{:else}<h2>{questionGist(question.text)}</h2>{/if}
    <PackPlayer
      {open}
      {video}
      cues={sentCues}
      clip={question.clip}
      {evidence}
      frameTimesSeconds={plan?.timesSeconds}
      bind:seconds
    />
  </div>
  <section class="card stack snug" aria-label="The model’s inputs">
    <div class="row spread">
      <h2>The model gets</h2>
      {#if onclose}<button class="small" onclick={onclose}>Back to the question</button>{/if}
    </div>
    <InputControls bind:shown hasSubtitles={cues.length > 0} {hasCast} focused={!!onclose} />
    {#if revealed}
      {const { sentences, missed } = $derived(
        evidenceNotes(question, plan?.timesSeconds ?? [], sentCues),
      )}
      {#if sentences.length}
        <Callout tone={missed ? 'warn' : 'good'}><p>{sentences.join(' ')}</p></Callout>
      {/if}
    {/if}
    {#if plan}<ContactSheet {found} {plan} {evidence} bind:seconds />{/if}
    <div class="stack tight">
      <h3>And this text <span class="hint">No sound is sent.</span></h3>
      <Scrollable label="The text that the model gets" maxHeight="14rem">
        <pre>{promptText(parts)}</pre>
      </Scrollable>
    </div>
  </section>
  <AskPanel {found} question={asked} {shown} marked={revealed} />
</div>
