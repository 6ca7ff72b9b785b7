<script lang="ts">
  import type { Snippet } from 'svelte';
  import { briefestClue } from '../../../lessons/frame-coverage';
  import { typedQuestion } from '../../../lessons/one-question';
  import { videoName } from '../../../lessons/video-name';
  import { attempt } from '../../attempt';
  import Options from '../../components/Options.svelte';
  import { questionGist } from '../../components/question-gist';
  import SelectField from '../../components/SelectField.svelte';
  import TextField from '../../components/TextField.svelte';
  import AskForFiles from '../../packs/AskForFiles.svelte';
  import type { OpenPack } from '../../packs/open-pack.svelte';
  import PackPlayer from '../../player/PackPlayer.svelte';
  import { router } from '../../router.svelte';
  import { foundIn, isAtHand } from '../../runs/run-videos';
  import Presenter from '../present/Presenter.svelte';
  import { questionLine } from '../question-line';
  import ModelView from './ModelView.svelte';

  /** `children` is the choice of pack, which shares a row with the other choices. */
  const { open, children }: { open: OpenPack; children: Snippet } = $props();
  const OWN = '(own)';
  const { pack } = $derived(open);
  const videos = $derived(pack.videos.filter(({ file }) => file.kind === 'found'));
  const playable = $derived.by(() => {
    const ids = new Set(videos.map(({ id }) => id));
    return pack.questions.filter(({ video }) => ids.has(video));
  });
  const video = $derived(
    videos.find(({ id }) => id === router.query('video')) ??
      videos.find(({ id }) => id === briefestClue(playable)?.video) ??
      videos[0],
  );
  const questions = $derived(playable.filter((question) => question.video === video?.id));
  const chosen = $derived.by(() => {
    const id = router.query('question');
    if (id === OWN) return undefined;
    return questions.find((q) => q.id === id) ?? briefestClue(questions) ?? questions[0];
  });
  const found = $derived(video && foundIn(open, video.id));

  let text = $state('');
  let optionLines = $state('');
  const typed = $derived(attempt(() => typedQuestion(video?.id ?? '', text, optionLines)));
  // A question with no text cannot be sent.
  const question = $derived(chosen ?? typed.value ?? typedQuestion(video?.id ?? '', '', ''));
</script>

<div class="fields" style:--field-width="20rem">
  {@render children()}
  {#if video}
    <SelectField
      label="Video"
      bind:value={() => video.id, (id) => router.change({ video: id })}
      options={videos.map((each) => [each.id, videoName(pack, each)])}
    />
    <SelectField
      label="Question"
      bind:value={() => chosen?.id ?? OWN, (id) => router.change({ question: id })}
      options={[
        [OWN, 'Type a new question…'],
        ...questions.map((each) => [each.id, questionLine(each).slice(0, 110)] as const),
      ]}
    />
  {/if}
</div>

{#snippet questionText()}
  {#if chosen}
    <h2>{questionGist(chosen.text)}</h2>
    <details>
      <summary>The answer</summary>
      <Options question={chosen} />
    </details>
  {:else}
    <TextField label="Your question" autocomplete="off" bind:value={text} />
    <TextField
      label="Options"
      hint={typed.error ?? 'One on each line, or none for an open answer.'}
      rows={3}
      aria-invalid={!!typed.error}
      bind:value={optionLines}
    />
  {/if}
{/snippet}

<Presenter title="What the model sees" actions={{}} scrolls>
  {#if !video}
    <p class="muted">
      This pack has no video. Choose another, or add a new one with a video alone.
    </p>
  {:else if isAtHand(found)}
    {#key `${open.id} ${video.id} ${chosen?.id}`}
      <ModelView {found} {question} revealed children={questionText} />
    {/key}
  {:else}
    <AskForFiles {open} videos={[video]} />
    <PackPlayer {open} {video} cues={[]} seconds={0} />
  {/if}
</Presenter>
