/** A cue as its file writes it, with markup removed and times not yet checked. */
export interface WrittenCue {
  line: number;
  start: string;
  end: string;
  text: string;
}
