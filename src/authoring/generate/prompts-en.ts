import { TASKS } from '../../pack/taxonomy';
import { CHART_TYPES } from '../vocabulary';

const LINES = 'Reply with one JSON object on each line and nothing else, in English, like this:';
const NONE = 'If there is none, reply with [].';
const TIMES = '"start_s": seconds, "end_s": seconds';

const QUESTION_RULES = `- Only someone who has watched the video should be able to answer. Common sense or general knowledge must not be enough.
- Each question stands alone. It does not hold its own answer, and never mentions these notes, frames or frame numbers.
- Draw distractors from the same video: other people, places, events or motives that appear in it but are wrong here. Make them as long and as specific as the answer. Do not letter them, and do not use "all of the above".`;

const QUESTION_FORMS = (more: string): string =>
  `{"type": "truefalse", "question": "a claim to judge", "answer": true or false${more}}
{"type": "choice", "question": "…", "answer": "the right option", "distractors": ["…", "…", "…"]${more}}
{"type": "open", "question": "…", "answer": "one or two sentences"${more}}`;

const FACT_TYPES = `Value (one figure), Proportion (a share of a whole), Difference (a comparison), Distribution (how values spread), Trend (change over time), Rank (an order), Aggregation (a total, mean or count), Association (how two measures relate), Extreme (a highest or lowest), Categorization (which things belong to a group)`;

/** Each stage's instruction, which follows the material that it is about. */
export const ENGLISH = {
  frames: (times: string): string =>
    `The pictures above are frames of the video at these times, in seconds: ${times}.`,
  headings: {
    theme: 'Theme',
    characters: 'Characters',
    subtitles: 'Subtitles, with their times in seconds',
    events: 'Annotated events and characters',
    spans: 'The statement rests on these spans',
    statement: 'Statement',
    task: 'What it tests',
    asked: 'Questions that exist already, and must not be repeated',
    insights: 'Insights',
    records: 'Records',
    groups: 'Records that belong together',
    question: 'Question',
    reason: "The reviewer's reason",
  },

  quiz: (
    count: number,
  ): string => `Write a quiz of ${count} questions that tests whether a viewer followed this video. Cover its start, middle and end, and prefer causes, motives and turning points to small details. Make most of them multiple-choice, and include one true-or-false and one open question.
${QUESTION_RULES}
- Give the times of the passage that proves each answer.
- Give each the task that fits best, or "" if none does: ${TASKS.map(({ name }) => name).join('; ')}.
${LINES}
${QUESTION_FORMS(`, "task": "…", ${TIMES}`)}`,

  transform: (
    claimIsTrue: boolean,
  ): string => `The statement above is true of this series. Turn it into three questions whose answers follow from it: one true-or-false, one multiple-choice and one open.
${QUESTION_RULES}
- ${claimIsTrue ? 'Make the true-or-false claim true, in other words than the statement.' : 'Make the true-or-false claim false, by replacing one detail of the statement with another from the video.'}
${LINES}
${QUESTION_FORMS('')}`,

  revise: `A reviewer sent the question above back. Rewrite it so that the reason no longer holds. Keep its type and what it tests.
${QUESTION_RULES}
Reply with one JSON object and nothing else, in English, in whichever of these forms has its type:
${QUESTION_FORMS('')}`,

  narrative: `This is a data video: a story told with animated charts. Write one multiple-choice question of each kind about how it tells its story. Skip a kind that the video cannot support.
- VIS-to-topic: describe one chart, and ask what point it is there to make.
- Topic-to-VIS: name one point that the video makes, and ask which chart or visual carries it.
- Logical: ask why the video moves from one chart to the next.
- Title: ask which title or theme fits the whole video.
- Attitude: ask what stance the video takes towards its subject.
${QUESTION_RULES}
${LINES}
{"kind": "one of the five names", "question": "…", "answer": "the right option", "distractors": ["…", "…", "…"], ${TIMES}}`,

  clips: `List the chart clips of this video. A clip is a stretch in which one chart stays on screen, however it is animated. Start a new clip when the chart's data or type changes. Leave out stretches with no chart. ${NONE}
${LINES}
{"title": "what the chart shows", "chart_type": "${CHART_TYPES.join(', ')} or another name", ${TIMES}}`,

  visualInsights: (
    title: string,
  ): string => `These frames show one chart${title ? `: ${title}` : ''}. List up to six data insights that can be read from the pictures alone, such as values, trends and ranks. Each is one short sentence that names its measure, its subject and any figure with its unit. Give only what is legible, and never estimate or add what you know from elsewhere. ${NONE}
The fact types are: ${FACT_TYPES}.
${LINES}
{"insight": "…", "fact_type": "…", ${TIMES}}`,

  subtitleInsights: `List the data insights that these subtitles state: exact figures, and also trends, comparisons and changes given in words. Each is one sentence that stands alone and keeps the figures and units as they are spoken. Take its times from the lines that state it. Add nothing that is not said. ${NONE}
The fact types are: ${FACT_TYPES}.
${LINES}
{"insight": "…", "fact_type": "…", ${TIMES}}`,

  formalise: `Turn each numbered insight into a record. An insight with several figures gives one record for each.
- type: ${FACT_TYPES}.
- parameters: what the fact asserts, such as its figure, direction or order.
- value and unit: its one number as a plain JSON number with its sign, or null. Write 3 million people as 3000000 and "people", and 40% as 40 and "%".
- measure: what is measured, in the video's own words.
- The subject has three parts, each "" where it does not apply. context: the filter on the data, such as a year or place. breakdown: what the data is divided by. focus: the group that the fact is about.
Use the very same words wherever two records have the same measure, unit or subject.
${LINES}
{"insight": its number, "description": "…", "type": "…", "parameters": "…", "value": number or null, "unit": "…", "measure": "…", "context": "…", "breakdown": "…", "focus": "…"}`,

  crossFrame: `Write up to five questions that each need records from different moments of the video. Use only records that are listed together above. Name the records in the order in which the operation takes them:
- difference: the first minus the second. sum, mean: of two or more. These need the same unit.
- ratio: the first divided by the second.
- percent_change: from the first to the second, negative for a fall.
- direction: whether the figure rose or fell from the first to the second.
- lookup: the first only identifies a moment or a group, and the answer is the second one's value.
A question must not give away the records' values, and must say which unit its answer is in. ${NONE}
${LINES}
{"question": "…", "operation": "…", "records": [numbers], "answer": a plain number, or "rise", "fall" or "same"}`,
  // Added to a question, so that its exact answer can be matched.
  rounding: 'Round to two decimal places.',
  direction: 'Answer rise, fall or same.',

  cloze: `Choose up to four passages of these numbered subtitle lines to hide, for a test in which a viewer restores the narration from the picture and the lines around it. A passage is one whole thought of one to three consecutive lines, about the data, and is not repeated elsewhere. Passages must not touch each other. Label each:
- data insight: it states something that the data shows, such as a figure, trend or comparison.
- data context: it gives background, a cause or a meaning for the data.
${NONE}
${LINES}
{"first_line": number, "last_line": number, "label": "data insight" or "data context"}`,
};

export type Prompts = typeof ENGLISH;
