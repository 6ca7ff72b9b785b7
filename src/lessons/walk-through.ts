import type { Lane, Step, Trace } from '../methods/trace';
import type { TimeSpan } from '../pack/types';
import type { Reply } from '../providers/types';

/** PC-DCoT in plain words: section 4 of SeriesBench. `cost` counts requests to the model. */
export const CHAIN_STEPS = [
  {
    title: 'List what matters',
    text: 'The model skims the video and names the events and the characters that the question turns on.',
    cost: 'One request',
  },
  {
    title: 'Find the frames',
    text: 'A small search model scores the frames against each event’s words and each character’s portrait, and keeps the best matches.',
    cost: 'No request',
  },
  {
    title: 'Describe each event',
    text: 'The model looks at one event’s frames and says what happens. In order, these accounts are the plot chain.',
    cost: 'A request for each event',
  },
  {
    title: 'Follow each character',
    text: 'It does the same for one character, wherever they appear. These accounts are the character chain.',
    cost: 'A request for each character',
  },
  {
    title: 'Join the chains',
    text: 'Each event is told again with the characters who are on screen at that time, so that it says who did what.',
    cost: 'A request for each event',
  },
  {
    title: 'Answer',
    text: 'Only now does the model answer, with the joined chain to go on.',
    cost: 'One request',
  },
];

/**
 * What a careful reader would write at each step, about the frames that the recorded search found.
 * The recorded model writes far worse. `atSeconds` lies in the stretch that is played.
 */
export const WORKED_EXAMPLE = {
  questionId: 'ep2-suspects',
  events: [
    {
      label: 'A girl points at a baker in a bakery',
      atSeconds: 12,
      note: 'A girl in a yellow coat points at the baker and asks where she was last night. The baker is startled, then laughs. Later she gives the girl a croissant, and tells her to ask the inspector.',
      joined:
        'At 0:12 the girl suspects Rosa. Rosa was baking until dawn, so she laughs it off, comforts the girl and sends her to the inspector.',
    },
    {
      label: 'A girl points at a man in a workshop',
      atSeconds: 55,
      note: 'The first frames show other scenes, in one of which the girl imagines a masked thief. At night she goes to a workshop. There she points at a man in a bowler hat, and says “You stole it!”',
      joined:
        'After talking to Rosa, the girl pictures Mr Vane as the thief. At 0:55 she finds him with the gear, and accuses him.',
    },
  ],
  characters: [
    {
      label: 'Rosa',
      atSeconds: 26,
      note: 'Rosa wears a chef’s hat and an apron, and is seen only in her bakery. She is shocked at 0:13 and laughing by 0:15. From 0:24 she comforts the girl.',
    },
    {
      label: 'Mr Vane',
      atSeconds: 49,
      note: 'Mr Vane wears a bowler hat and a purple coat. At 0:32 he is a masked thief in the girl’s thoughts. From 0:47 he hammers at a gear. He is confronted at 0:54, and looks sad.',
    },
  ],
};

/** One click of the walk-through. */
export interface Stop {
  /** Its place in `CHAIN_STEPS`. */
  stage: number;
  /** The worked example's words. */
  notes: { heading: string; text: string }[];
  /** The request that it shows. The search makes none. */
  step?: Step;
  /** At the search, the requests that will get the frames it found. */
  searched?: Step[];
  /** What the model wrote. It was given the first step's lists, so there it wrote nothing. */
  reply?: Reply;
  plays?: TimeSpan;
}

const CHAINS: Record<Lane['kind'], string> = { event: 'Plot chain', character: 'Character chain' };

/** The worked example beside a trace that was recorded from its lists. */
export function stopsOf({ lanes, steps }: Trace): Stop[] {
  const { events, characters } = WORKED_EXAMPLE;
  const worked = [...events, ...characters];
  const labels = (items: { label: string }[]): string => items.map(({ label }) => label).join('\n');
  const lists = [
    { heading: 'Events', text: labels(events) },
    { heading: 'Characters', text: labels(characters) },
  ];
  const noteOn = (at: number): Stop['notes'][number] => ({
    heading: `${CHAINS[lanes[at]!.kind]}: ${worked[at]!.label}`,
    text: worked[at]!.note,
  });
  const stretchOf = (at: number): TimeSpan | undefined =>
    lanes[at]!.spans.findLast(({ startSeconds }) => startSeconds <= worked[at]!.atSeconds);

  return steps.flatMap((step): Stop | Stop[] => {
    const { kind, reply } = step;
    const own = step.lanes[0]!;
    if (kind === 'extract') {
      return [
        { stage: 0, notes: lists, step },
        { stage: 1, notes: [], searched: steps.filter((each) => each.kind in CHAINS) },
      ];
    }
    if (kind === 'event' || kind === 'character') {
      const stage = kind === 'event' ? 2 : 3;
      return { stage, notes: [noteOn(own)], step, reply, plays: stretchOf(own) };
    }
    if (kind === 'merge') {
      const notes = [...step.lanes.map(noteOn), { heading: 'Joined', text: events[own]!.joined }];
      return { stage: 4, notes, step, reply, plays: stretchOf(own) };
    }
    const chain = events.map(({ joined }) => joined).join('\n');
    return { stage: 5, notes: [{ heading: 'The joined chain', text: chain }], step, reply };
  });
}
