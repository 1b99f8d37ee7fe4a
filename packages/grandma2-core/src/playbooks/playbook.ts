/** A short guide to one job. Its command lines stand in `~~~ma2` blocks, and work in order on the simulator's demo show. */
export interface Playbook {
  id: string;
  title: string;
  summary: string;
  /** Markdown. */
  body: string;
}
