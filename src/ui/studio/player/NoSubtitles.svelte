<script lang="ts">
  import type { Video } from '../../../authoring/project';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import PickButton from '../../components/PickButton.svelte';
  import { Task } from '../../task.svelte';
  import type { GivenFile } from '../../components/given-files';
  import { readSubtitles } from '../../../pack/subtitles/read-subtitles';
  import { patch } from '../../../authoring/changes';
  import { messageOf } from '../../../pack/message-of';
  import type { OpenProject } from '../project/open-project.svelte';

  const { open, video }: { open: OpenProject; video: Video } = $props();
  const reading = new Task();

  /** A file picked here is this video's, whatever its name. */
  const take = ([given]: GivenFile[]): Promise<void> =>
    reading.run(async () => {
      const { id } = video;
      const { path, file } = given!;
      const { cues, problems } = await readSubtitles(
        path,
        new Uint8Array(await file.arrayBuffer()),
      ).catch((cause) => {
        throw new Error(`${path} could not be read: ${messageOf(cause)}.`);
      });
      open.commit('adding the subtitles', [patch('videos', id, { cues, transcribedBy: '' })]);
      open.problems = problems;
    });
</script>

<div class="row">
  <span class="hint">This video has no subtitles.</span>
  <PickButton label="Add a subtitle file" pick="file" small onfiles={take} />
</div>
<ErrorNote message={reading.error} />
