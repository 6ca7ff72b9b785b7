import { USUAL } from '../pack/mapping/layouts';
import { firstCapital, LEAD_INS, listOptions } from './options';
import type { Benchmark, Board } from './types';

const SCORES: { model: string; frames?: number; without: number; with_: number }[] = [
  { model: 'Gemini 1.5 Pro', without: 75.0, with_: 81.3 },
  { model: 'GPT-4o', frames: 384, without: 71.9, with_: 77.2 },
  { model: 'Qwen2-VL-72B', without: 71.2, with_: 77.8 },
  { model: 'Qwen2-VL-7B', without: 63.3, with_: 69.0 },
  { model: 'Qwen2-VL-2B', without: 55.6, with_: 60.4 },
];

const board = (subtitled: boolean): Board => ({
  condition: subtitled ? 'with subtitles' : 'without subtitles',
  inputs: subtitled ? ['frames', 'subtitles'] : ['frames'],
  columns: [['Overall']],
  rows: SCORES.map(({ without, with_, ...row }) => ({
    ...row,
    values: [subtitled ? with_ : without],
  })),
  sources: [
    {
      name: 'Qwen2-VL’s README',
      url: 'https://github.com/QwenLM/Qwen2-VL/tree/00b393f12020e78499d38599e97f71777ceb5fce#video-benchmarks',
    },
    {
      name: 'Video-MME’s, for GPT-4o’s frames',
      url: 'https://github.com/MME-Benchmarks/Video-MME',
    },
  ],
});

export const videoMme: Benchmark = {
  id: 'video-mme',
  title: 'Video-MME',
  licence: 'Academic research only, no copying',
  source: {
    repository: 'lmms-lab/Video-MME',
    movedTo: 'lmms-eval/Video-MME',
    files: ['videomme/test-00000-of-00001.parquet', 'videos_chunked_*.zip', 'subtitle.zip'],
  },
  // Its files are named by videoID. Its video_id is only a serial number.
  layouts: [
    {
      map: { ...USUAL, id: ['question_id'], video: 'videoID', task: 'task_type' },
    },
  ],
  tags: { duration: 'Duration', domain: 'Domain', sub_category: 'Sub-category' },
  // Its licence forbids copying any part of it, so these words are ours, in the order of its own.
  prompt: ({ text, options }) =>
    [
      "Use the video to pick the option that best answers this question. Reply with nothing but that option's letter: A, B, C or D.",
      text,
      ...listOptions(options),
      'The answer is:',
    ].join('\n'),
  // Its script lacks two commas, so “Best answer:” stays in, and reads as B.
  officialRule: { read: firstCapital(/[A-D]/, LEAD_INS) },
  entry: {
    about: 'Videos of every kind, from 11 seconds to an hour.',
    paper: { name: 'Fu et al., CVPR 2025', url: 'https://arxiv.org/abs/2405.21075' },
    size: { questions: 2700, videos: 900, gigabytes: 100 },
    defaults: { inputs: ['frames'], frameCount: 64, maxSidePixels: 768 },
    departures: {
      frameSize: '512 pixels square, for GPT-4o',
      prompt: {
        about: 'Its licence forbids copying its prompt, so ours has the same steps in other words.',
        ours: 'The same steps in other words',
        theirs: 'Video-MME’s, which its licence forbids copying',
      },
      subtitles: { ours: 'Every line, with its time', theirs: 'Without times' },
      unread: { ours: 'Wrong', theirs: 'Left out of the count' },
    },
    boards: [board(false), board(true)],
  },
};
