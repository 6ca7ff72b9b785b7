<script lang="ts">
  import { readExperimentFile } from '../../evaluation/experiments/experiment-file';
  import { bytesWithin } from '../../formats/limits';
  import type { GivenFile } from '../components/given-files';
  import OpenButton from '../components/OpenButton.svelte';
  import { packToAsk } from '../packs/chosen-pack';
  import type { OpenPack } from '../packs/open-pack.svelte';
  import { packLibrary } from '../packs/pack-library.svelte';
  import { router } from '../router.svelte';
  import { openRun } from '../runs/open-run';
  import { fillInForm } from './experiment-form.svelte';

  /** `open` is the pack on screen, which is taken unless another has the file's title. */
  const { open }: { open?: OpenPack } = $props();

  async function openPlan([given]: GivenFile[]): Promise<void> {
    const { name } = given!.file;
    const saved = await readExperimentFile(name, await bytesWithin('textBytes', name, given!.file));
    const packs = [...(open ? [open] : []), ...packLibrary.packs];
    const pack = packs.find(({ pack }) => pack.title === saved.pack?.title) ?? packToAsk();
    fillInForm(pack, saved, name);
    router.go(['experiments', 'new', ...(pack ? [pack.id] : [])]);
  }

  async function openResults(files: GivenFile[]): Promise<void> {
    const { openRunFiles } = await import('../runs/report/open-run-files');
    const [id] = await openRunFiles(files.filter(({ path }) => /[/.]run\.json$/.test(path)));
    if (!id) throw new Error('That folder holds no run.json. Choose the one that --out named.');
    const { experiment } = (await openRun(id))!.live.run;
    router.go(experiment ? ['experiments', experiment.id] : ['runs', id]);
  }
</script>

<OpenButton label="Open an experiment file" pick="file" opens={['experiment']} onfiles={openPlan} />
<OpenButton label="Open a results folder" pick="folder" opens={['run']} onfiles={openResults} />
