<script lang="ts">
  import { readExperimentFile } from '../../evaluation/experiments/experiment-file';
  import { bytesWithin } from '../../formats/limits';
  import ErrorNote from '../components/ErrorNote.svelte';
  import type { GivenFile } from '../components/given-files';
  import PickButton from '../components/PickButton.svelte';
  import { packToAsk } from '../packs/chosen-pack';
  import type { OpenPack } from '../packs/open-pack.svelte';
  import { packLibrary } from '../packs/pack-library.svelte';
  import { router } from '../router.svelte';
  import { Task } from '../task.svelte';
  import { fillInForm } from './experiment-forms';

  /** `open` is the pack on screen, which is taken unless another has the file's title. */
  const { open }: { open?: OpenPack } = $props();
  const reading = new Task();

  const read = ([given]: GivenFile[]): Promise<void> =>
    reading.run(async () => {
      const { file } = given!;
      const saved = await readExperimentFile(
        file.name,
        await bytesWithin('textBytes', file.name, file),
      );
      const packs = [...(open ? [open] : []), ...packLibrary.packs];
      const pack = packs.find(({ pack }) => pack.title === saved.pack?.title) ?? packToAsk();
      fillInForm(pack, saved, file.name);
      router.go(['experiments', 'new', ...(pack ? [pack.id] : [])]);
    });
</script>

<PickButton label="Open an experiment file" pick="file" opens={['experiment']} onfiles={read} />
<ErrorNote message={reading.error} />
