import { nameKey, nameLookup } from '../base/name-key';

/** Each dimension with its other spellings, which include its heading in the paper's table. */
const DVBENCH = {
  Narrative: ['Narr', 'Narratives'],
  Animation: ['Anim', 'Animations'],
  'Chart Perception': ['Perc'],
  'Chart Reasoning': ['Reas'],
  Alignment: [],
};
const SERIESBENCH = {
  Visuals: ['VS', 'Visual'],
  Script: ['SC', 'Scripts'],
  Audio: ['AU'],
  Augmentation: ['AG', 'Augmentations'],
  Comprehension: ['CO'],
};

/** In the papers' order. */
export const DIMENSIONS: { dvbench: string[]; seriesbench: string[] } = {
  dvbench: Object.keys(DVBENCH),
  seriesbench: Object.keys(SERIESBENCH),
};

const TASK_TREE: Record<keyof typeof SERIESBENCH, Record<string, string[]>> = {
  Visuals: {
    Figures: ['Actions', 'Interactions'],
    Scenes: ['Scene Transitions', 'Spatiotemporal Shifts'],
    Objects: ['Presence', 'Interaction'],
  },
  Script: {
    Background: ['World-Building', 'Time and Location'],
    Plot: [
      'Plot Development',
      'Foreshadowing and Payoff',
      'Twists and Conflicts',
      'Climaxes and Build-ups',
      'Suspense and Continuity',
      'Emotional Dynamics',
    ],
    Characters: ['Reference', 'Motivations'],
  },
  Audio: {
    Dialogue: ['Dialogue Attribution', 'Pronoun References', 'Tone and Emotion'],
    Music: ['Atmosphere'],
    'Sound Effects': ['Impact'],
  },
  Augmentation: { Subtitles: ['Recognition'], Labels: ['Purpose'], VFX: ['Effectiveness'] },
  Comprehension: {
    Engagement: ['Future Predictions', 'Current Interpretation'],
    Empathy: ['Character Resonance'],
  },
};

export interface Task {
  name: string;
  /** The paper's sub-dimension. */
  group: string;
  dimension: string;
}

/** The 27 tasks that SeriesBench's paper lists (its abstract says 28), in order. DVBench has none. */
export const TASKS: Task[] = Object.entries(TASK_TREE).flatMap(([dimension, groups]) =>
  Object.entries(groups).flatMap(([group, names]) =>
    names.map((name) => ({ name, group, dimension })),
  ),
);

/** A paper's own spelling of a dimension, if the name is one. */
export const knownDimension: (written: string) => string | undefined = nameLookup({
  ...DVBENCH,
  ...SERIESBENCH,
});

const TASK_BY_KEY = new Map(
  TASKS.flatMap((task) =>
    ['', task.group, task.group.replace(/s$/, ''), task.dimension + task.group].map(
      (prefix) => [nameKey(prefix + task.name), task] as const,
    ),
  ),
);

/** Finds a task by its name, alone or after its group: `Actions`, `figures/actions`. */
export const knownTask = (written: string): Task | undefined =>
  TASK_BY_KEY.get(nameKey(written.replaceAll('&', 'and')));
