<script lang="ts">
  import { clockTime } from '../../base/clock-time';
  import { baseName, withoutExtension } from '../../base/paths';
  import { countOf } from '../../base/wording';
  import { isFinished, type Transcript } from '../../inference/speech/types';
  import { webVtt } from '../../pack/subtitles/write-subtitles';
  import type { PackVideo } from '../../pack/types';
  import ErrorNote from '../components/ErrorNote.svelte';
  import RemoveButton from '../components/RemoveButton.svelte';
  import Scrollable from '../components/Scrollable.svelte';
  import { languageName } from '../models/language-name';
  import { saveFile } from '../save-file';
  import { knownTranscripts, removeTranscript } from './stored-transcripts';
  import { transcriber, type SpokenVideo } from './transcriber.svelte';

  interface Props extends SpokenVideo {
    ontranscript?: (video: PackVideo, transcript: Transcript) => void;
  }

  const { video, info, ontranscript }: Props = $props();
  const name = $derived(video.title ?? video.id);
  const transcript = $derived(knownTranscripts.get(info.fingerprint));
  const finished = $derived(transcript && isFinished(transcript) ? transcript : undefined);
  let isShown = $state(false);

  const facts = $derived.by(() => {
    const length = clockTime(info.durationSeconds);
    if (!transcript) return [length, 'Not transcribed'];
    if (!finished) return [`Transcribed up to ${clockTime(transcript.untilSeconds)} of ${length}`];
    const { cues, language, model, devices } = finished;
    return [
      length,
      cues.length ? countOf(cues.length, 'line') : 'No speech heard',
      language && languageName(language),
      devices.length ? `${model} on ${devices.includes('wasm') ? 'WebAssembly' : 'WebGPU'}` : '',
    ].filter(Boolean);
  });

  /** Named like its video, so that a pack takes it as that video's subtitles. */
  function save({ cues, model, revision }: Transcript): void {
    const text = webVtt(cues, `${model}@${revision.slice(0, 7)}`);
    saveFile({ name: `${withoutExtension(baseName(video.id))}.vtt`, type: 'text/vtt', text });
  }
</script>

<div class="stack tight" role="group" aria-label={name}>
  <div class="row spread">
    <div class="grow breaks">
      <p>
        {name}
        {#if finished}<span class="badge accent">Automatic</span>{/if}
      </p>
      <p class="hint">{facts.join(' · ')}</p>
    </div>
    {#if finished}
      <div class="row">
        {#if finished.cues.length}
          {#if ontranscript}
            <button type="button" class="small" onclick={() => ontranscript(video, finished)}>
              Use it
            </button>
          {/if}
          <button
            type="button"
            class="small"
            aria-expanded={isShown}
            onclick={() => (isShown = !isShown)}
          >
            Read
          </button>
          <button type="button" class="small" onclick={() => save(finished)}> Save as .vtt </button>
        {/if}
        <RemoveButton
          label="Remove the transcript"
          consequence="You can then make it again, with another model or language. Runs that used it keep their copy."
          onremove={() => removeTranscript(info.fingerprint)}
        />
      </div>
    {/if}
  </div>
  <ErrorNote message={transcriber.problems.get(info.fingerprint)} />
  {#if finished && isShown}
    <Scrollable label="Transcript of {name}" maxHeight="14rem">
      <dl class="facts">
        {#each finished.cues as { startSeconds, text }, at (at)}
          <dt>{clockTime(startSeconds)}</dt>
          <dd>{text}</dd>
        {/each}
      </dl>
    </Scrollable>
  {/if}
</div>
