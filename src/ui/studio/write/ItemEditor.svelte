<script lang="ts">
  import { clipOf, editItem, hasOptions, retyped } from '../../../authoring/items';
  import type { Item } from '../../../authoring/project';
  import { QUESTION_TYPES } from '../../../authoring/vocabulary';
  import { DIMENSIONS } from '../../../pack/taxonomy';
  import type { TimeSpan } from '../../../pack/types';
  import { TYPE_LABELS } from '../../../reports/format';
  import Fold from '../../components/Fold.svelte';
  import SelectField from '../../components/SelectField.svelte';
  import CrossButton from '../fields/CrossButton.svelte';
  import { editable } from '../fields/editable';
  import SpanTimes from '../fields/SpanTimes.svelte';
  import TextField from '../fields/TextField.svelte';
  import type { OpenProject } from '../project/open-project.svelte';
  import CalculationFields from './CalculationFields.svelte';
  import OptionFields from './OptionFields.svelte';
  import TagFields from './TagFields.svelte';

  const { open, item }: { open: OpenProject; item: Item } = $props();
  const { viewer, footage } = $derived(open);
  const onedit = (fields: Partial<Item>): void => open.type([editItem(item, fields)]);
  const fields = $derived(editable(item, onedit));

  /** A clip that runs to the video's end is stored without one, as `clipOf` reads it. */
  function moveClip({ startSeconds, endSeconds }: TimeSpan): void {
    const isOpen = endSeconds === (footage.durationOf(item.video) ?? startSeconds);
    onedit({ clip: isOpen ? { startSeconds } : { startSeconds, endSeconds } });
  }

  // A cloze is made from subtitles, which give it its gap.
  const types = $derived(
    QUESTION_TYPES.filter((type) => type !== 'cloze' || item.gap || item.type === 'cloze'),
  );
</script>

<div class="stack">
  <TextField label="Question" rows={2} focus bind:value={fields.text} />
  {#if item.calculation}
    <CalculationFields project={open.project} {item} {onedit} />
  {:else}
    <SelectField
      label="Type"
      bind:value={() => item.type, (type) => onedit(retyped(item, type, open.about.language))}
      options={types.map((type) => [type, TYPE_LABELS[type]])}
    />
    {#if hasOptions(item.type)}
      <OptionFields {item} {onedit} />
    {:else}
      <TextField
        label="Answer"
        rows={item.type === 'exact' ? undefined : 2}
        bind:value={fields.reference}
      />
    {/if}
  {/if}
  {#if item.type === 'cloze' && item.gap}
    <fieldset>
      <legend>Gap</legend>
      <SpanTimes
        {open}
        span={{ ...item.gap, video: item.video }}
        ontimes={(gap) => onedit({ gap })}
      />
    </fieldset>
  {/if}
  {#if item.clip}
    <fieldset>
      <legend>Clip <span class="hint">Only this part is shown.</span></legend>
      <div class="row">
        <SpanTimes {open} span={clipOf(item, footage.durationOf)} ontimes={moveClip} />
        <CrossButton label="Show the whole video" onclick={() => onedit({ clip: null })} />
      </div>
    </fieldset>
  {/if}
  <TextField
    label="Explanation"
    hint="Optional. A lesson shows it once the question is done."
    bind:value={
      () => item.tags.explanation ?? '',
      (explanation) => onedit({ tags: { ...item.tags, explanation } })
    }
  />
  <fieldset class="stack tight">
    <legend>Evidence</legend>
    {#each item.evidence as span, at (at)}
      <div class="row">
        <SpanTimes
          {open}
          {span}
          ontimes={(times) => onedit({ evidence: item.evidence.with(at, { ...span, ...times }) })}
        />
        {#if span.video !== item.video}<span class="hint">
            {open.project.videos.get(span.video)?.name}
          </span>{/if}
        <CrossButton
          label="Remove this evidence"
          onclick={() => onedit({ evidence: item.evidence.toSpliced(at, 1) })}
        />
      </div>
    {/each}
    <div>
      <button
        class="small"
        onclick={() => onedit({ evidence: [...item.evidence, viewer.spanHere()] })}
      >
        Add evidence at the playhead
      </button>
    </div>
  </fieldset>
  <Fold summary="Dimension and tags" needed={DIMENSIONS.dvbench.includes(item.dimension)}>
    <TagFields {item} {onedit} />
  </Fold>
</div>
