import { isClosed } from '../pack/question';
import type { Pack } from '../pack/types';
import { defaultStudySettings, planStudy } from './plan-study';
import type { Study } from './study';

export const SELF_TEST = { videos: 2, questionsPerVideo: 5 };

/** A short study for one person. Its id, which is random, also decides the draw. */
export function selfTest(pack: Pack, id: string): Study {
  // Only two videos are shown, and only a closed question can be marked on the spot.
  const questions = pack.questions.filter(
    ({ type, video, evidence }) => isClosed(type) && evidence.every((span) => span.video === video),
  );
  const { design, selection } = defaultStudySettings(pack, id);
  const settings = {
    design: {
      ...design,
      title: 'Take the test yourself',
      seed: Number.parseInt(id, 16),
      playbackCheck: false,
      practice: false,
      amount: { unit: 'videos' as const, count: SELF_TEST.videos },
    },
    selection: { ...selection, questionsPerVideo: SELF_TEST.questionsPerVideo },
    plannedParticipants: 1,
    mostVideos: null,
  };
  return planStudy({ packId: '', pack: { ...pack, questions }, probes: new Map() }, settings, 0);
}
