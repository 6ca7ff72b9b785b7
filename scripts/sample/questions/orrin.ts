import {
  birdsIn,
  BLAMED_PLACE,
  CAMERA_STOPS,
  EVENTS,
  LAMP_COUNT,
  LAMP_PERCENT,
  moonTrend,
  NARRATION,
  ORRIN,
  place,
  PLACES,
  RANKED_PLACES,
  RECOVERY_COLOUR,
  SCENES,
  YEARS,
} from '../data/orrin/story';
import { within } from '../production';
import { chartsOf, LAYERS } from './data-video';
import { choice, cloze, exact, most, multi, open, trueFalse, type Draft } from './kinds';

const chart = chartsOf(ORRIN);
const { rise, map, bars, moon, lamps, fall } = SCENES;
const [labelledBars, wholeLine] = [within(bars, 1.7, 5.5), within(fall, 5.2, 7.5)];
const places = PLACES.map(({ name }) => name);
const [harbour, lighthouse] = [place('Harbour').birds, place('Lighthouse').birds];
const steepest = most(YEARS.slice(1), ({ year, birds }) => birdsIn(year - 1) - birds);

// prettier-ignore
export const ORRIN_QUESTIONS: Record<string, Draft[]> = {
  Narrative: [
    { id: 'orrin-suspect', ...chart('map', within(map, 3.2, 6)),
      ...choice('Which place does the town blame at first?', BLAMED_PLACE, places),
      explanation: 'The heading names it as the camera closes in, before the map clears it.' },
    { id: 'orrin-chart-order', ...chart('combined', rise, map, bars, moon, lamps),
      ...choice('In which order do the kinds of chart first appear?', 'line, map, bars, scatter, donut', ['map, line, bars, donut, scatter', 'line, bars, map, donut, scatter', 'map, bars, line, scatter, donut']),
      explanation: 'The story goes from the trend to the places, then to the moon and the lamps.' },
    { id: 'orrin-cause-and-remedy', ...chart('combined', rise, bars, lamps),
      ...open('What does the video suggest made the problem worse, and what did the islanders do about it?', `More petrels fell after the ferry terminal opened in ${EVENTS.cause.year}, most of them at the harbour. The islanders shielded or switched off most of their lamps.`),
      explanation: 'The line leaps at the terminal’s label, and the donut shows what was done.' },
  ],
  Animation: [
    { id: 'orrin-camera', ...chart('map', within(map, 3.2, 8.8)), ...LAYERS.camera,
      ...choice('The camera zooms in on one place on the map and then pans to another. Where does the pan end?', CAMERA_STOPS[1], places),
      explanation: 'It moves from the place that was blamed to the largest cluster of dots.' },
    { id: 'orrin-line-colour', ...chart('line', within(fall, 2.6, 7.5)), ...LAYERS.elements,
      ...choice('When the line chart returns, in which colour is the new part of the line drawn?', RECOVERY_COLOUR, ['violet', 'red', 'yellow']),
      explanation: 'The years of recovery are teal, and the earlier ones stay coral.' },
    { id: 'orrin-bars-sorted', ...chart('bar', within(bars, 1.4, 4.2)), ...LAYERS.elements,
      ...trueFalse('When the bars first form, they are already sorted from longest to shortest.', PLACES.every((spot, index) => spot === RANKED_PLACES[index])),
      explanation: 'They form in another order and then slide into rank.' },
    { id: 'orrin-trend-line', ...chart('scatter', within(moon, 4, 7.5)), ...LAYERS.added,
      ...choice('What is added to the scatter plot after its dots have appeared?', 'A dotted trend line', ['A ring on one dot', 'A shaded band', 'A curved arrow']),
      explanation: 'A white dotted line is drawn down through the dots.' },
  ],
  'Chart Perception': [
    { id: 'orrin-birds-2018', ...chart('line', within(rise, 2.9, 8.5)),
      ...exact('How many young petrels were found grounded in 2018?', birdsIn(2018)),
      explanation: 'The figure stands above that year’s point, and the narrator never says it.' },
    { id: 'orrin-marked-events', ...chart('line', wholeLine),
      ...multi('Which events are marked on the line chart?', Object.values(EVENTS).map(({ label }) => label), ['Stadium is built', 'Lighthouse is repaired']),
      explanation: `Labels mark ${EVENTS.cause.year} and ${EVENTS.remedy.year}.` },
    { id: 'orrin-shielded', ...chart('pie', within(lamps, 1.7, 6.5)),
      ...choice('What share of the lamps was shielded?', `${LAMP_PERCENT.Shielded}%`, ['20%', '25%', '35%', '45%']),
      explanation: 'It is the first entry in the donut’s key.' },
  ],
  'Chart Reasoning': [
    { id: 'orrin-difference', ...chart('bar', labelledBars), chart_reas_type: 'Difference',
      ...exact('How many more birds were found at the Harbour than at the Lighthouse?', harbour - lighthouse),
      explanation: `The bars read ${harbour} and ${lighthouse}.` },
    { id: 'orrin-over-thirty', ...chart('bar', labelledBars), chart_reas_type: 'Categorization',
      ...multi('At which places were more than 30 birds found?', PLACES.filter(({ birds }) => birds > 30).map(({ name }) => name), places),
      explanation: `Only the Lighthouse, with ${lighthouse}, falls short.` },
    { id: 'orrin-moon', ...chart('scatter', within(moon, 3.3, 7.5)), chart_reas_type: 'Association',
      ...choice('As the moon gets fuller, what happens to the number of birds grounded in a night?', moonTrend().slope < 0 ? 'It tends to fall' : 'It tends to rise', ['It tends to rise', 'It tends to fall', 'It stays level', 'It peaks at half moon']),
      explanation: 'The dots slope down from new moon to full moon.' },
    { id: 'orrin-lamps-off', ...chart('pie', within(lamps, 2.8, 6.5)), chart_reas_type: 'Proportion',
      ...choice('How many lamps were switched off?', (LAMP_COUNT * LAMP_PERCENT['Switched off']) / 100, [140, 180, 260, 320]),
      explanation: `It is ${LAMP_PERCENT['Switched off']}% of the ${LAMP_COUNT} lamps in the donut’s middle.` },
    { id: 'orrin-steepest-fall', ...chart('line', wholeLine), chart_reas_type: 'Extreme',
      ...choice('In which year did the number of grounded birds fall by the most birds from the year before?', steepest.year, [2018, 2022, 2023, 2024]),
      explanation: `It fell from ${birdsIn(steepest.year - 1)} to ${steepest.birds}.` },
    { id: 'orrin-last-against-first', ...chart('line', wholeLine), chart_reas_type: 'Proportion',
      ...trueFalse('The last year on the line chart had fewer than half as many grounded birds as the first.', YEARS.at(-1)!.birds < YEARS[0]!.birds / 2),
      explanation: `The line starts at ${YEARS[0]!.birds} and ends at ${YEARS.at(-1)!.birds}.` },
  ],
  Alignment: [
    { id: 'orrin-line-moon', ...chart('scatter', moon), ...cloze(NARRATION.insight), alignment_semantic_label: 'data insight',
      explanation: 'The line puts the slope of the dots into words.' },
    { id: 'orrin-line-survey', ...chart('map', map), ...cloze(NARRATION.survey), alignment_semantic_label: 'data context',
      explanation: 'The line says where the map’s dots come from.' },
    { id: 'orrin-line-result', ...chart('line', fall), ...cloze(NARRATION.result), alignment_semantic_label: 'data insight',
      explanation: 'The line is spoken as the chart falls year after year.' },
  ],
};
