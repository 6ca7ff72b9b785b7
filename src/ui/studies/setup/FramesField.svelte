<script lang="ts">
  import { respondentLabel } from '../../../evaluation/describe-settings';
  import { sendsFrames } from '../../../evaluation/settings';
  import type { RunHeader } from '../../../hosts/browser/store/database';
  import type { FrameSettings } from '../../../media/types';
  import SelectField from '../../components/SelectField.svelte';
  import { inputsSummary } from '../../runs/run-summary';
  import { runStore } from '../../stores';

  let { value = $bindable(), packId }: { value?: FrameSettings; packId: string } = $props();

  const labelOf = ({ settings }: RunHeader): string =>
    `${respondentLabel(settings.respondent)}: ${inputsSummary({ ...settings, inputs: ['frames'] })}`;
  // A chain's frames are found anew for each question, so there is no one set to show.
  const sawOneSet = ({ pack, settings }: RunHeader): boolean =>
    pack.id === packId && sendsFrames(settings) && settings.method === 'direct';
</script>

{#await runStore.list() then runs}
  <SelectField
    label="Show the frames of"
    hint="The same times and size as the model got."
    bind:value
    options={[
      [undefined, 'A run with this pack’s default settings'],
      ...runs.filter(sawOneSet).map((run) => [run.settings.frames, labelOf(run)] as const),
    ]}
  />
{/await}
