import {
  DISTRICT_ICONS,
  HIGHLIGHTED,
  MODES,
  NARRATION,
  RACE,
  ranking,
  RIDERS_PER_ICON,
  SCENES,
  share,
  TURNING_POINT,
  VELDEN,
  ZOOMED_DISTRICT,
} from '../data/velden/story';
import { within } from '../production';
import { chartsOf, LAYERS } from './data-video';
import { choice, cloze, exact, multi, open, trueFalse, type Draft } from './kinds';

const chart = chartsOf(VELDEN);
const { race, area, riders } = SCENES;
const [start, pause, finish] = [
  within(race, 0.9, 2.5),
  within(race, 4.5, 8.5),
  within(race, 17, 19.5),
];
const allRows = within(riders, 3.9, 5.8);
const pauseYear = RACE.find(([, year], index) => index > 1 && year === RACE[index - 1]![1])![1];
const districts = Object.keys(DISTRICT_ICONS);
const allIcons = Object.values(DISTRICT_ICONS).reduce((sum, icons) => sum + icons);

// prettier-ignore
export const VELDEN_QUESTIONS: Record<string, Draft[]> = {
  Narrative: [
    { id: 'velden-message', ...chart('combined', race, area),
      ...choice('What is the main message of the video?', 'Bicycles and trams displaced cars', ['Buses rescued a gridlocked town', 'People gave up commuting altogether', 'New roads made driving quicker']),
      explanation: 'Both charts show the car’s share collapsing as those two grow.' },
    { id: 'velden-turning-point', ...chart('bar', race),
      ...open('What is the turning point of the story, and what follows it?', `In ${TURNING_POINT.year} the Old Bridge is closed to cars. Driving then declines, and the bicycle rises from last place to first.`),
      explanation: 'The narrator says only “one small change”, and the sign on screen names it.' },
    { id: 'velden-bookends', ...chart('combined', SCENES.opening, SCENES.ending),
      ...trueFalse('The video opens and closes on the same street, to show how its traffic has changed.', true),
      explanation: 'The same houses stand behind a jam of cars, and later behind cyclists and a tram.' },
  ],
  Animation: [
    { id: 'velden-pace', ...chart('bar', within(race, 2, 17.5)), ...LAYERS.timeline,
      ...choice('How does the pace of the years change during the bar race?', 'Fast, then a pause, then slow', ['Slow, then a pause, then fast', 'Steady from start to finish', 'Fast, then backwards, then fast']),
      explanation: 'Twenty years pass in two seconds, and after a halt the next twenty take over eight.' },
    { id: 'velden-pause-year', ...chart('bar', pause), ...LAYERS.timeline,
      ...exact('At which year does the bar race halt for several seconds, part of the way through?', pauseYear),
      explanation: 'The counter stands still while the sign about the bridge is shown.' },
    { id: 'velden-overtakes', needs: 'count across frames', ...chart('bar', within(race, 8.5, 17.5)), ...LAYERS.elements,
      ...exact('How many bars overtake the car’s bar during the race?', ranking(2020).indexOf('Car')),
      explanation: 'The bicycle passes it first, and then the tram.' },
    { id: 'velden-highlight', ...chart('area', within(area, 5.8, 10.5)), ...LAYERS.elements,
      ...choice('Which band of the area chart stays bright while the others fade?', HIGHLIGHTED, ['Car', 'Bus', 'Bicycle']),
      explanation: 'The blue band at the top keeps its colour.' },
    { id: 'velden-sign', ...chart('bar', pause), ...LAYERS.added,
      ...choice('What does the sign that appears beside the bars say?', TURNING_POINT.label, ['New tram line opens', 'Parking charges are doubled', 'Free bicycles for schools']),
      explanation: 'It appears with a no-entry symbol while the race is halted.' },
    { id: 'velden-zoom', ...chart('infochart', within(riders, 5.8, 9.7)), ...LAYERS.camera,
      ...choice('On which district does the camera zoom in?', ZOOMED_DISTRICT, districts),
      explanation: 'It closes in on the shortest row.' },
  ],
  'Chart Perception': [
    { id: 'velden-bus-1980', ...chart('bar', start),
      ...exact('What percentage of journeys went by bus in 1980?', `${share('Bus', 1980)}%`),
      explanation: 'The figure is beside the bar before the race starts.' },
    { id: 'velden-second-2020', ...chart('bar', finish),
      ...choice('Which way of travelling is in second place in 2020?', ranking(2020)[1]!, ['Car', 'Bus', 'Tram', 'Walking']),
      explanation: 'Its bar ends just under the bicycle’s.' },
    { id: 'velden-colour', ...chart('area', within(area, 3.5, 5.5)),
      ...choice('Which colour stands for walking?', 'Purple', ['Orange', 'Green', 'Blue']),
      explanation: 'Walking is purple in both the bars and the bands.' },
  ],
  'Chart Reasoning': [
    { id: 'velden-car-fall', ...chart('bar', pause, finish), chart_reas_type: 'Difference',
      ...exact('By how many percentage points did the car’s share fall from 2000 to 2020?', share('Car', 2000) - share('Car', 2020)),
      explanation: `It reads ${share('Car', 2000)}% at the halt and ${share('Car', 2020)}% at the end.` },
    { id: 'velden-losers', ...chart('bar', start, finish), chart_reas_type: 'Trend',
      ...multi('Which had a smaller share in 2020 than in 1980?', MODES.filter((mode) => share(mode, 2020) < share(mode, 1980)), MODES),
      explanation: 'Only the bicycle and the tram grew.' },
    { id: 'velden-riders', ...chart('infochart', allRows), chart_reas_type: 'Aggregation',
      ...choice('How many daily riders do the four districts have together?', allIcons * RIDERS_PER_ICON, [22000, 25000, 28000, 31000]),
      explanation: `There are ${allIcons} bicycles, and each stands for a thousand riders.` },
    { id: 'velden-ratio', ...chart('infochart', allRows), chart_reas_type: 'Proportion',
      ...trueFalse('The Centre has more than twice as many riders as the Docks.', DISTRICT_ICONS.Centre > 2 * DISTRICT_ICONS.Docks),
      explanation: `Their rows hold ${DISTRICT_ICONS.Centre} and ${DISTRICT_ICONS.Docks} bicycles.` },
  ],
  Alignment: [
    { id: 'velden-line-winner', ...chart('bar', race), ...cloze(NARRATION.winner), alignment_semantic_label: 'data insight',
      explanation: 'The line sums up the green bar’s climb.' },
    { id: 'velden-line-count', ...chart('infochart', riders), ...cloze(NARRATION.who), alignment_semantic_label: 'data context',
      explanation: 'The line introduces what the rows of bicycles count.' },
    { id: 'velden-line-hill', ...chart('infochart', riders), ...cloze(NARRATION.hill), alignment_semantic_label: 'data insight',
      explanation: 'The line explains the short row beside the hill.' },
  ],
};
