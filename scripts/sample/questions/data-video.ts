import type { TimeSpan } from '../../../src/pack/types';
import type { Production } from '../production';
import type { Draft } from './kinds';

/** DVBench's four editorial layers of animation, as its files spell them. */
export const LAYERS = {
  elements: { animation_editorial_layer: 'Elements of Visualization' },
  added: { animation_editorial_layer: 'Elements added to Visualization' },
  camera: { animation_editorial_layer: 'Camera' },
  timeline: { animation_editorial_layer: 'Timeline' },
};

/**
 * Gives the evidence and chart type of questions about some scenes of a video. A question about one
 * value or movement names only the part of its scene that shows it, as any frame inside counts as a catch.
 */
export const chartsOf =
  ({ name }: Production) =>
  (chart_type: string, ...scenes: TimeSpan[]): Pick<Draft, 'evidence' | 'chart_type'> => ({
    chart_type,
    evidence: scenes.map((scene) => ({ ...scene, video: name })),
  });
