import { clip, file } from '../support/packs';

const TABLE = `id,video,type,dimension,task,question,A,B,C,answer,gap_start_s,gap_end_s,evidence,explanation
glint,ep1,choice,Visuals,Presence,What glints under the mat?,A coin,A key,A ring,B,,,2.9-3.3,The torch passes over it once.
mats,ep1,exact,Visuals,Presence,How many mats are there?,,,,3,,,0-6,
payoff,ep2,multi,Script,Foreshadowing and Payoff,What opens the shed?,The key,A kick,A <b>hairpin</b>,A;C,,,ep1 2.9-3.3; 5-7,
line,ep2,cloze,Alignment,,What is said in the gap?,,,,It was here all along.,3,5,3-5,`;

const SERIES = {
  title: 'The Shed',
  theme: 'Two neighbours lose a key.',
  episodes: ['ep1.mp4', 'ep2.webm'],
  characters: [{ name: 'Ada', description: 'wears a green hat' }],
};

/** Two episodes of eight seconds, with a clue that 8 frames miss and 16 catch. */
export const STORY = [
  file('questions.csv', TABLE),
  file('pack.json', JSON.stringify({ title: 'The Shed', licence: 'CC0-1.0', series: [SERIES] })),
  clip('ep1.mp4'),
  clip('ep2.webm', 'vp9.webm'),
  file('ep1.vtt', 'WEBVTT\n\n00:00.500 --> 00:02.000\nWhere did I put it?\n'),
  file('ep2.vtt', 'WEBVTT\n\n00:03.000 --> 00:05.000\nIt was here all along.\n'),
];
