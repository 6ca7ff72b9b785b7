<script lang="ts">
  import { patch } from '../../../authoring/changes';
  import { subtitleFields } from '../../../authoring/intake';
  import type { Video } from '../../../authoring/project';
  import { messageOf } from '../../../base/message-of';
  import { bytesWithin } from '../../../formats/limits';
  import type { Transcript } from '../../../inference/speech/types';
  import { readSubtitles } from '../../../pack/subtitles/read-subtitles';
  import type { PackVideo } from '../../../pack/types';
  import type { GivenFile } from '../../components/given-files';
  import OpenButton from '../../components/OpenButton.svelte';
  import TranscribeOffer from '../../transcripts/TranscribeOffer.svelte';
  import type { OpenProject } from '../project/open-project.svelte';

  const { open, video }: { open: OpenProject; video: Video } = $props();
  const silent = $derived(
    open.viewer.videos.flatMap(({ id, cues }) =>
      cues.length ? [] : (open.footage.packVideo(id) ?? []),
    ),
  );

  /** It may arrive after this screen has been left. Subtitles given meanwhile stand. */
  const useTranscript =
    (project: OpenProject) =>
    (heard: PackVideo, { cues, model }: Transcript) => {
      const own = project.viewer.videos.find(({ name }) => name === heard.id);
      if (!own || own.cues.length) return;
      project.commit('the transcript', [patch('videos', own.id, { cues, transcribedBy: model })]);
    };

  /** A file picked here is this video's, whatever its name. */
  async function take([given]: GivenFile[]): Promise<void> {
    const { id } = video;
    const { path, file } = given!;
    const bytes = await bytesWithin('subtitleBytes', path, file);
    const read = await readSubtitles(path, bytes).catch((cause) => {
      throw new Error(`${path} could not be read: ${messageOf(cause)}.`);
    });
    open.commit('adding the subtitles', [patch('videos', id, subtitleFields(read))]);
    open.problems = read.problems;
  }
</script>

<div class="row">
  <span class="hint">This video has no subtitles.</span>
  <OpenButton label="Add a subtitle file" pick="file" small onfiles={take} />
</div>
{#if open.footage.open}
  <TranscribeOffer pack={open.footage.open} videos={silent} ontranscript={useTranscript(open)} />
{/if}
