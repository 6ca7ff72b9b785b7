export interface Explanation {
  /** What is asked. */
  definition: string;
  /** Why a model finds it hard. */
  difficulty: string;
}

/** One stop of the tour. */
export interface Topic extends Explanation {
  /** Its name in a route. */
  slug: string;
  paper: 'SeriesBench' | 'DVBench';
  level: 'task' | 'dimension' | 'layer';
  /** The paper's own name for it, which a pack's questions carry. */
  name: string;
  /** A name that makes sense alone, where the paper's needs its group. */
  title: string;
  dimension: string;
}
