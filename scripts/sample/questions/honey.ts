import {
  bee,
  BEES,
  FLIGHT,
  flights,
  FLIGHTS,
  HARVEST,
  HONEY,
  HOURS,
  MONTHS,
  NARRATION,
  ODD_CELL,
  REPLAY,
  REPLAY_LABEL,
  REPLAYED_BEE,
  SCENES,
  type Flower,
} from '../data/honey/story';
import { within } from '../production';
import { chartsOf, LAYERS } from './data-video';
import { choice, cloze, exact, most, multi, open, trueFalse, type Draft } from './kinds';

const chart = chartsOf(HONEY);
const { tiles, heat, bees } = SCENES;
const [allTiles, wholeGrid] = [within(tiles, 5.1, 11.5), within(heat, 3.6, 6)];
const [flight, landed, replay] = [
  within(bees, FLIGHT.from, FLIGHT.to),
  within(bees, FLIGHT.to + 0.5, REPLAY.from - 0.5),
  within(bees, REPLAY.from, REPLAY.to),
];
const flowers = Object.keys(HARVEST) as Flower[];
const total = Object.values(HARVEST).reduce((sum, kilograms) => sum + kilograms);
const cells = MONTHS.flatMap((month) => HOURS.map((hour) => [month, hour] as const));
const busiest = most(cells, (cell) => flights(...cell));
const slowing = (REPLAY.to - REPLAY.from) / (FLIGHT.to - FLIGHT.from);

// prettier-ignore
export const HONEY_QUESTIONS: Record<string, Draft[]> = {
  Narrative: [
    { id: 'honey-structure', ...chart('combined', tiles, heat, bees),
      ...choice('In which order does the video take up its topics?', 'Flowers, flight times, single bees', ['Single bees, flowers, flight times', 'Flight times, flowers, single bees', 'Flowers, single bees, flight times']),
      explanation: 'It narrows from the whole harvest to one worker.' },
    { id: 'honey-thanks', ...chart('scatter', bees, SCENES.ending),
      ...open('Why does the video end by thanking Dot?', 'She flew a long way for nectar and was robbed by a wasp, so she brought home the least.'),
      explanation: 'The replay has just shown her bad day.' },
    { id: 'honey-method', ...chart('heatmap', heat),
      ...trueFalse('The flights were counted by volunteers with notebooks.', !NARRATION.door.text.includes('camera')),
      explanation: 'The narrator says that a camera counted them.' },
  ],
  Animation: [
    { id: 'honey-replay', ...chart('scatter', flight, replay), ...LAYERS.timeline,
      ...choice('How is one bee’s trip shown a second time?', slowing > 1 ? 'In slow motion' : 'Speeded up', ['In slow motion', 'Speeded up', 'In reverse', 'Unchanged']),
      explanation: 'A trip that took two seconds is replayed over more than five.' },
    { id: 'honey-tile-beat', ...chart('tree', within(tiles, 0.6, 5.1)), ...LAYERS.timeline,
      ...trueFalse('The tiles of the treemap all appear at the same moment.', false),
      explanation: 'They pop up one at a time, at an even beat.' },
    { id: 'honey-first-tile', ...chart('tree', within(tiles, 0.7, 1.4)), ...LAYERS.elements,
      ...choice('Which flower’s tile is the first to appear?', flowers[0]!, ['Clover', 'Heather', 'Bramble', 'Lime']),
      explanation: 'The purple tile comes just before the largest one.' },
    { id: 'honey-crown', ...chart('tree', within(tiles, 7, 11.5)), ...LAYERS.added,
      ...choice('What is placed on the largest tile?', 'A crown', ['A star', 'A trophy', 'A honey jar']),
      explanation: 'A gold crown drops onto the clover.' },
    { id: 'honey-ring', ...chart('heatmap', within(heat, 7.2, 10.4)), ...LAYERS.added,
      ...multi('What is added to the heat map to mark one square?', ['A ring', 'A written note'], ['An arrow', 'A drawing of the sun']),
      explanation: `A blue ring is drawn, and a note says “${ODD_CELL.label}”.` },
    { id: 'honey-zoom', ...chart('heatmap', within(heat, 5, 10.4)), ...LAYERS.camera,
      ...choice('On which square of the heat map does the camera zoom in?', `${ODD_CELL.month}, ${ODD_CELL.hour}`, ['July, 3 pm', 'June, Noon', 'April, 6 am']),
      explanation: 'It closes in on the pale square among dark ones, and the axes leave the picture.' },
    { id: 'honey-zoom-back', ...chart('heatmap', within(heat, 9.4, 12.4)), ...LAYERS.camera,
      ...trueFalse('After zooming in on the heat map, the camera pulls back to show all of it again.', true),
      explanation: 'The whole grid returns before the next chart opens.' },
  ],
  'Chart Perception': [
    { id: 'honey-lime', ...chart('tree', allTiles),
      ...exact('How many kilograms of honey came from lime?', HARVEST.Lime),
      explanation: 'The weight is written on the tile.' },
    { id: 'honey-cell', ...chart('heatmap', wholeGrid),
      ...choice('How many flights a minute were there at 9 am in June?', flights('June', '9 am'), [35, 58, 64, 77]),
      explanation: 'It is where the June column meets the 9 am row.' },
    { id: 'honey-cleo', ...chart('scatter', landed),
      ...choice('How far away were Cleo’s flowers?', `${bee('Cleo').metres} m`, ['200 m', '400 m', '600 m', '800 m']),
      explanation: 'Her marker comes to rest above that distance.' },
  ],
  'Chart Reasoning': [
    { id: 'honey-clover-share', ...chart('tree', allTiles), chart_reas_type: 'Proportion',
      ...choice('What share of all the honey came from clover?', `${(100 * HARVEST.Clover) / total}%`, ['24%', '33%', '40%', '50%']),
      explanation: `It gave ${HARVEST.Clover} of the ${total} kilograms.` },
    { id: 'honey-busiest', ...chart('heatmap', wholeGrid), chart_reas_type: 'Extreme',
      ...choice('When was the hive busiest?', busiest.join(', '), ['June, Noon', 'July, Noon', 'July, 3 pm', 'August, 3 pm']),
      explanation: `The darkest square reads ${flights(...busiest)}.` },
    { id: 'honey-over-sixty', ...chart('heatmap', wholeGrid), chart_reas_type: 'Aggregation',
      ...exact('How many squares of the heat map show more than 60 flights a minute?', FLIGHTS.flat().filter((count) => count > 60).length),
      explanation: 'Two are in June, two in July and one in August.' },
    { id: 'honey-outlier', ...chart('scatter', landed, replay), chart_reas_type: 'Outlier',
      ...choice('Which bee breaks the pattern of longer trips bringing more nectar?', REPLAYED_BEE, BEES.slice(1).map(({ name }) => name)),
      explanation: `She flew ${bee(REPLAYED_BEE).metres} m and brought the least, and the note says “${REPLAY_LABEL}”.` },
  ],
  Alignment: [
    { id: 'honey-line-clover', ...chart('tree', tiles), ...cloze(NARRATION.clover), alignment_semantic_label: 'data insight',
      explanation: 'The line compares the crowned tile with the rest.' },
    { id: 'honey-line-five', ...chart('scatter', bees), ...cloze(NARRATION.tags), alignment_semantic_label: 'data context',
      explanation: 'The line introduces the bees as they set off.' },
    { id: 'honey-line-further', ...chart('scatter', bees), ...cloze(NARRATION.further), alignment_semantic_label: 'data insight',
      explanation: 'The line describes the rising pattern that four of the bees follow.' },
  ],
};
