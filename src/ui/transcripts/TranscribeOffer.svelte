<script lang="ts">
  import { countOf } from '../../base/wording';
  import { SPEECH_LANGUAGES, SPEECH_MODELS } from '../../inference/speech/models';
  import { isFinished, type Transcript } from '../../inference/speech/types';
  import type { PackVideo } from '../../pack/types';
  import Fold from '../components/Fold.svelte';
  import LongList from '../components/LongList.svelte';
  import SelectField from '../components/SelectField.svelte';
  import TaskStatus from '../components/TaskStatus.svelte';
  import { languageName } from '../models/language-name';
  import { localModel, modelOption } from '../models/local-model.svelte';
  import ModelDownload from '../models/ModelDownload.svelte';
  import type { OpenPack } from '../packs/open-pack.svelte';
  import { knownTranscripts, readTranscripts } from './stored-transcripts';
  import { transcriber, withoutSubtitles } from './transcriber.svelte';
  import TranscriptRow from './TranscriptRow.svelte';

  interface Props {
    pack: OpenPack;
    /** By default, all the pack's. */
    videos?: PackVideo[];
    /** Called when one finishes, and by a button on one that was made earlier. */
    ontranscript?: (video: PackVideo, transcript: Transcript) => void;
  }

  const { pack, videos, ontranscript }: Props = $props();
  const spoken = $derived(withoutSubtitles(pack, videos ?? pack.pack.videos));
  const waiting = $derived(
    spoken.filter(({ info }) => {
      const transcript = knownTranscripts.get(info.fingerprint);
      return !transcript || !isFinished(transcript);
    }),
  );
  const local = $derived(localModel(transcriber.modelId));
  const { task } = transcriber;
  const languages = SPEECH_LANGUAGES.map((code) => [code, languageName(code)] as const).sort(
    ([, a], [, b]) => a.localeCompare(b),
  );

  $effect(() => void readTranscripts(spoken.map(({ info }) => info.fingerprint)));
</script>

{#if spoken.length}
  <Fold
    summary={waiting.length
      ? `Transcribe ${countOf(waiting.length, 'video')} without subtitles`
      : `Automatic subtitles for ${countOf(spoken.length, 'video')}`}
    needed={task.busy}
  >
    <div class="stack">
      <p class="hint">
        Whisper writes down the speech on this computer, for free. It mishears some words, and can
        invent some over music, so its subtitles are marked as automatic.
      </p>
      {#if waiting.length && !task.busy}
        <div class="fields" style:--field-width="16rem">
          <SelectField
            label="Speech model"
            hint={SPEECH_MODELS.find(({ id }) => id === transcriber.modelId)?.summary}
            bind:value={transcriber.modelId}
            options={SPEECH_MODELS.map(modelOption)}
          />
          <SelectField
            label="Spoken language"
            bind:value={transcriber.language}
            options={[['', 'Detect it'], ...languages]}
          />
        </div>
        <ModelDownload {local} />
        <div class="row">
          <button
            type="button"
            disabled={!!local.missingBytes}
            onclick={() => transcriber.start(pack, waiting, ontranscript)}
          >
            Transcribe {countOf(waiting.length, 'video')}
          </button>
        </div>
      {/if}
      <TaskStatus {task} />
      <LongList items={spoken} step={8}>
        {#snippet children(item)}<TranscriptRow {...item} {ontranscript} />{/snippet}
      </LongList>
    </div>
  </Fold>
{/if}
