import type { VNode } from "preact";

const PATHS = {
  good: "M5 12.5l4.5 4.5L19 7.5",
  warn: "M12 4L2.5 20h19zM12 10v4.5M12 17.3v.2",
  bad: "M6 6l12 12M18 6L6 18",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5.5M12 7.7v.2",
  plain: "M12 7a5 5 0 100 10 5 5 0 000-10z",
  sent: "M4 12h15M13 6l6 6-6 6",
  locked: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  unlocked: "M5 11h14v10H5zM8 11V7a4 4 0 017.7-1.5",
  timer: "M12 5a8 8 0 100 16 8 8 0 000-16zM12 9v4l2.5 2M9.5 2h5",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  refresh: "M19.5 12a7.5 7.5 0 11-2.6-5.7M19 3.5v4h-4",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }): VNode => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
