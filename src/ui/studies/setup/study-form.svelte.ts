import { questionsInSplit } from '../../../evaluation/select-questions';
import type { FrameSettings } from '../../../media/types';
import type { Pack } from '../../../pack/types';
import { CONDITIONS } from '../../../studies/conditions';
import type { Design, Selection } from '../../../studies/design';
import { defaultStudySettings, type StudySettings } from '../../../studies/plan-study';
import { newStudyId } from '../study-store';

const DEFAULT_COUNTS = { videos: 10, minutes: 15 };

export class StudyForm {
  design: Design;
  selection: Omit<Selection, 'videos'>;
  participants: number;
  mostVideos = $state<number | null>(null);
  /** Those of the split. A question without one has the empty name. */
  readonly dimensions: string[];
  unticked = $state<string[]>([]);
  /** The frames of a chosen run, in place of the paper's. */
  frames = $state.raw<FrameSettings>();

  constructor(pack: Pack) {
    const defaults = defaultStudySettings(pack, newStudyId());
    this.design = $state(defaults.design);
    this.selection = $state(defaults.selection);
    this.participants = $state(defaults.plannedParticipants);
    this.dimensions = $derived([
      ...new Set(
        questionsInSplit(pack, this.selection.split).map(({ dimension = '' }) => dimension),
      ),
    ]);
  }

  measureIn(unit: Design['amount']['unit']): void {
    this.design.amount = { unit, count: DEFAULT_COUNTS[unit] };
  }

  tick(dimension: string, ticked: boolean): void {
    const others = this.unticked.filter((name) => name !== dimension);
    this.unticked = ticked ? others : [...others, dimension];
  }

  /** Without the title and consent, so that typing those plans nothing again. Throws on a slip. */
  get settings(): StudySettings {
    const { id, seed, playbackCheck, practice, conditions, amount, commonVideos, frames } =
      this.design;
    const { split, questionsPerVideo } = this.selection;
    const { participants, mostVideos } = this;
    const numbers = [seed, amount.count, commonVideos, questionsPerVideo, participants, mostVideos];
    if (numbers.some((each) => each !== null && !Number.isSafeInteger(each))) {
      throw new Error('One of the numbers needs correcting.');
    }
    const ticked = this.dimensions.filter((name) => !this.unticked.includes(name));
    return $state.snapshot({
      design: {
        ...{ id, seed, playbackCheck, practice, amount, commonVideos, title: '', consent: '' },
        conditions: CONDITIONS.filter((condition) => conditions.includes(condition)),
        frames: this.frames ?? frames,
      },
      selection: {
        split,
        questionsPerVideo,
        dimensions: ticked.length < this.dimensions.length ? ticked : null,
      },
      plannedParticipants: participants,
      mostVideos,
    });
  }
}
