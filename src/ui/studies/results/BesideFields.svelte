<script lang="ts">
  import { CONDITION_LABELS } from '../../../studies/conditions';
  import SelectField from '../../components/SelectField.svelte';
  import { href } from '../../router.svelte';
  import type { OpenStudy } from '../open-study.svelte';
  import type { Beside } from './beside.svelte';

  const { open, beside }: { open: OpenStudy; beside: Beside } = $props();
</script>

{#if open.people.length > 1 || beside.models.length > 1}
  <div class="fields" style:--field-width="18rem">
    {#if open.people.length > 1}
      <SelectField
        label="People"
        bind:value={() => beside.people.condition, (condition) => beside.go({ condition })}
        options={open.people.map(
          ({ condition }) => [condition, CONDITION_LABELS[condition]] as const,
        )}
      />
    {/if}
    {#if beside.models.length > 1}
      <SelectField
        label="Model"
        bind:value={() => beside.model?.run.id, (model) => beside.go({ model })}
        options={beside.models.map((model) => [model.run.id, beside.nameOf(model)] as const)}
      />
    {/if}
  </div>
{/if}
{#if !beside.model}
  <p class="muted">
    No model in this browser has answered these questions.
    <a href={href(['test', open.study.pack.id])}>Test a model on {open.study.pack.title}</a>, or
    open a run file under <a href="#/runs">Runs</a>.
  </p>
{/if}
