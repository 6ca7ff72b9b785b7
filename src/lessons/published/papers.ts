export interface Paper {
  name: string;
  citation: string;
  url: string;
}

export const SERIESBENCH: Paper = {
  name: 'SeriesBench',
  citation:
    'Zhang et al., “SeriesBench: A Benchmark for Narrative-Driven Drama Series Understanding”, CVPR 2025',
  url: 'https://arxiv.org/abs/2504.21435',
};

export const DVBENCH: Paper = {
  name: 'DVBench',
  citation:
    'Wang et al., “DVBench: Benchmarking MLLMs for Understanding Dynamic Charts and Narratives in Data Videos”, Findings of EMNLP 2026',
  url: 'https://arxiv.org/abs/2608.29711',
};
