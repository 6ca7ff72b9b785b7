<script lang="ts">
  import { OPERATION_LABELS, recomputed, withCalculation } from '../../../authoring/facts';
  import { ofVideo, type Calculation, type Item, type Project } from '../../../authoring/project';
  import { OPERATIONS } from '../../../authoring/vocabulary';
  import { attempt } from '../../attempt';
  import SelectField from '../../components/SelectField.svelte';

  interface Props {
    project: Project;
    /** It has a calculation. */
    item: Item;
    onedit: (fields: Partial<Item>) => void;
  }

  const { project, item, onedit }: Props = $props();
  const calculation = $derived(item.calculation!);
  const records = $derived(
    ofVideo(project.facts, item.video).map(
      ({ id, text }) => [id, text || 'A record with no description'] as const,
    ),
  );
  const result = $derived(attempt(() => recomputed(project, calculation)));
  const takesMany = $derived(['sum', 'mean'].includes(calculation.operation));

  const change = (fields: Partial<Calculation>): void =>
    onedit(withCalculation(project, { ...calculation, ...fields, modelAnswer: '' }));
</script>

<SelectField
  label="Calculation"
  bind:value={() => calculation.operation, (operation) => change({ operation })}
  options={OPERATIONS.map((each) => [each, OPERATION_LABELS[each]])}
/>
{#each takesMany ? [...calculation.facts, ''] : calculation.facts as id, at (at)}
  <SelectField
    label="Record {at + 1}"
    bind:value={
      () => id,
      (chosen) => change({ facts: calculation.facts.toSpliced(at, 1, chosen).filter(Boolean) })
    }
    options={at < 2 ? records : [['', 'None'], ...records]}
  />
{/each}
<p role="status">{result.error ?? `The records give ${result.value}.`}</p>
