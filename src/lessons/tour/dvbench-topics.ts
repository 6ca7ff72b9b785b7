import type { Explanation } from './types';

/** By the names in `DIMENSIONS.dvbench`. */
export const DIMENSION_EXPLANATIONS: Record<string, Explanation> = {
  Narrative: {
    definition: 'Say what the video argues, and what each chart does for that argument.',
    difficulty:
      'The point lies in the order of the charts and in the narration. By default a DVBench model gets frames alone, and must infer what was said.',
  },
  Animation: {
    definition: 'Say how a chart appears, moves or changes.',
    difficulty:
      'Frames show the chart before and after, and seldom the movement. A fade, a wipe and a cut all end in the same picture.',
  },
  'Chart Perception': {
    definition: 'Read something that a chart shows outright: a value, a label, a legend.',
    difficulty:
      'Strong models do this well, if a frame catches the finished chart. One taken while a bar is still growing shows a value that was never meant.',
  },
  'Chart Reasoning': {
    definition: 'Work out what no label states: a difference, a rank, a trend or a count.',
    difficulty:
      'The numbers may never be on screen together. The model must read each one, count nothing twice across frames, and then calculate.',
  },
  Alignment: {
    definition: 'Restore a missing line of the narration from what is on screen at that time.',
    difficulty:
      'Many sentences fit the text on either side. Only the chart at that moment says which fact, and which number, belongs there.',
  },
};

/** By the values of DVBench's `animation_editorial_layer` column. */
export const LAYER_EXPLANATIONS: Record<string, Explanation & { title: string }> = {
  'Elements of Visualization': {
    title: 'The Chart’s Own Elements',
    definition: 'Follow changes to the chart itself: bars that grow, sort or change colour.',
    difficulty:
      'The model must know each mark again from frame to frame. When marks come one by one, their order shows only if frames fall in between.',
  },
  'Elements added to Visualization': {
    title: 'Added Elements',
    definition: 'Notice what is laid over the chart to guide the eye: an arrow, a ring, a note.',
    difficulty:
      'Such marks come and go within seconds, and the model must tell them from the data that they point at.',
  },
  Camera: {
    title: 'Camera',
    definition: 'Notice that the view zooms or pans, and where it goes.',
    difficulty:
      'From stills, a zoom looks like a cut to another chart, or like data that grew. The model must see that only the view moved.',
  },
  Timeline: {
    title: 'Timeline',
    definition: 'Notice that the animation speeds up, slows down or pauses.',
    difficulty:
      'No frame shows speed. It has to be worked out from how much changes between frames, and DVBench found this the hardest layer.',
  },
};
