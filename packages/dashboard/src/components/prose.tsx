import type { VNode } from "preact";

/** A tool's sentence, with what it puts in backticks set as code. All of it stays text. */
export const Prose = ({ children = "" }: { children: string | undefined }): VNode => (
  <>{children.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</>
);
