import type { FramePlan, MediaPlan } from '../../../media/types';
import type { FileLocation } from '../../../pack/files';
import { decoder } from './host';

export const mediaApi = {
  probe: (location: FileLocation) => decoder.probe(location),
  frames: (location: FileLocation, plan: FramePlan) => decoder.frames(location, plan),
  media: (location: FileLocation, plan: MediaPlan) => decoder.media(location, plan),
};
