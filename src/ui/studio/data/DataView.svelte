<script lang="ts">
  import { untrack } from 'svelte';
  import { linkedGroups, withCalculation, type FactGroup } from '../../../authoring/facts';
  import {
    CLOZE,
    CROSS_FRAME,
    crossFrameFields,
    NARRATIVE,
  } from '../../../authoring/generate/data-question-stages';
  import {
    CLIPS,
    FORMALISE,
    SUBTITLE_INSIGHTS,
    VISUAL_INSIGHTS,
  } from '../../../authoring/generate/insight-stages';
  import { PERSON } from '../../../authoring/items';
  import { ofVideo, type Item, type Video } from '../../../authoring/project';
  import type { Evidence } from '../../../pack/types';
  import Generate from '../generate/Generate.svelte';
  import Monitor from '../player/Monitor.svelte';
  import VideoChooser from '../player/VideoChooser.svelte';
  import type { OpenProject } from '../project/open-project.svelte';
  import Workspace from '../Workspace.svelte';
  import { addItemByHand } from '../write/add-item';
  import ItemList from '../write/ItemList.svelte';
  import ClipList from './ClipList.svelte';
  import ClozeByHand from './ClozeByHand.svelte';
  import FactRow from './FactRow.svelte';
  import InsightList from './InsightList.svelte';
  import PipelineStage from './PipelineStage.svelte';

  const { open, video }: { open: OpenProject; video: Video } = $props();
  const { project, viewer } = $derived(open);
  const clips = $derived(ofVideo(project.clips, video.id));
  const insights = $derived(ofVideo(project.insights, video.id));
  const spoken = $derived(insights.filter(({ clip }) => !clip));
  const facts = $derived(ofVideo(project.facts, video.id));
  const items = $derived(ofVideo(project.items, video.id));
  /** The open question stays in its stage while its dimension is being retyped. */
  const openedIn = $derived(
    viewer.item && untrack(() => project.items.get(viewer.item!)?.dimension),
  );
  const inDimension = (...names: string[]): Item[] =>
    items.filter(({ id, dimension }) =>
      names.includes((id === viewer.item && openedIn) || dimension),
    );
  const [narrative, reasoning, clozes, visual] = $derived([
    inDimension('Narrative'),
    inDimension('Chart Reasoning'),
    inDimension('Alignment'),
    inDimension('Animation', 'Chart Perception'),
  ]);
  const lanes = $derived([
    { name: 'Charts', bars: clips.map((clip) => ({ ...clip, label: clip.title })) },
    { name: 'Insights', bars: spoken.map((insight) => ({ ...insight, label: insight.text })) },
    ...viewer.evidenceLanes,
  ]);

  const here = (): Evidence => viewer.spanHere();
  const addClip = (): string =>
    open.add('clips', 'clip', { ...here(), title: '', chartType: '', maker: PERSON });

  function addRecord(): void {
    const subject = { context: '', breakdown: '', focus: '' };
    const figure = { type: 'Value', parameters: '', value: null, unit: '', measure: '' } as const;
    const about = { ...here(), insight: '', text: '', maker: PERSON };
    open.add('facts', 'record', { ...about, ...figure, ...subject });
  }

  function writeAbout(dimension: string): void {
    const clip = clips.find(
      ({ startSeconds, endSeconds }) =>
        startSeconds <= viewer.seconds && viewer.seconds <= endSeconds,
    );
    addItemByHand(open, { dimension, tags: { chart_type: clip?.chartType ?? '' } });
  }

  function writeAcross(group: FactGroup): void {
    const first = group.facts[0]!;
    const later = group.facts.find(({ startSeconds }) => startSeconds !== first.startSeconds)!;
    const operation = 'difference';
    addItemByHand(open, {
      ...crossFrameFields(project, operation, [later, first]),
      ...withCalculation(project, { operation, facts: [later.id, first.id], modelAnswer: '' }),
    });
  }
</script>

<Workspace>
  {#snippet player()}
    <VideoChooser {viewer} />
    <Monitor {open} {video} {lanes} />
  {/snippet}
  <p class="muted">
    DVBench's stages, for videos of animated charts. A model can fill each, and you can correct all
    of it.
  </p>
  <div class="card ruled">
    <PipelineStage
      title="Narrative questions"
      count={narrative.length}
      about="Five kinds: a chart's point, a point's chart, the step between charts, the title and the attitude."
    >
      <Generate {open} stage={NARRATIVE} label="Draft narrative questions" noun="question">
        <button class="small" onclick={() => writeAbout('Narrative')}>Write one</button>
      </Generate>
      <ItemList {open} items={narrative} />
    </PipelineStage>
    <PipelineStage
      title="Chart clips"
      count={clips.length}
      about="Each stretch that shows one chart, and what can be read from its pictures."
    >
      <Generate {open} stage={CLIPS} label="Find chart clips" noun="clip">
        <button class="small" onclick={addClip}>Add one at the playhead</button>
      </Generate>
      <Generate {open} stage={VISUAL_INSIGHTS} label="Read visual insights" noun="insight" />
      <ClipList {open} {clips} {insights} />
    </PipelineStage>
    <PipelineStage
      title="Subtitle insights"
      count={spoken.length}
      about="What the narration says of the data, each with its time and one of ten fact types."
    >
      <Generate {open} stage={SUBTITLE_INSIGHTS} label="Find subtitle insights" noun="insight" />
      <InsightList {open} insights={spoken} clip="" place={here} />
    </PipelineStage>
    <PipelineStage
      title="Records"
      count={facts.length}
      about="Insights as type, parameters, measure and subject. Correcting a value corrects the answers that use it."
    >
      <Generate {open} stage={FORMALISE} label="Formalise the insights" noun="record">
        <button class="small" onclick={addRecord}>Add one</button>
      </Generate>
      {#if facts.length}
        <ul class="plain-list ruled" aria-label="Records">
          {#each facts as fact (fact.id)}<li><FactRow {open} {fact} /></li>{/each}
        </ul>
      {/if}
    </PipelineStage>
    <PipelineStage
      title="Cross-frame questions"
      count={reasoning.length}
      about="From records at different moments that share a measure or a subject. Answers are calculated here, never taken from the model."
    >
      <Generate {open} stage={CROSS_FRAME} label="Draft cross-frame questions" noun="question" />
      {#each linkedGroups(facts) as group (group.shared + group.name)}
        <div class="row spread">
          <span>
            {group.name} <span class="hint">{group.shared} of {group.facts.length} records</span>
          </span>
          <button
            class="small"
            aria-label="Write one about {group.name}"
            onclick={() => writeAcross(group)}
          >
            Write one
          </button>
        </div>
      {/each}
      <ItemList {open} items={reasoning} />
    </PipelineStage>
    <PipelineStage
      title="Subtitle cloze"
      count={clozes.length}
      about="A hidden passage of the narration, labelled as an insight or as context."
    >
      <Generate {open} stage={CLOZE} label="Choose passages to hide" noun="question" />
      <ClozeByHand {open} {video} />
      <ItemList {open} items={clozes} />
    </PipelineStage>
    <PipelineStage
      title="Animation and perception"
      count={visual.length}
      about="Written by hand about the moment at the playhead, and tagged by editorial layer and chart type."
    >
      <div class="row">
        <button class="small" onclick={() => writeAbout('Animation')}>
          Write an animation question
        </button>
        <button class="small" onclick={() => writeAbout('Chart Perception')}>
          Write a perception question
        </button>
      </div>
      <ItemList {open} items={visual} />
    </PipelineStage>
  </div>
</Workspace>
