/** What is checked at all. Anything larger is reported as unchecked, never as clean. */
export const MAX_SCRIPT_LENGTH = 1_000_000;
export const MAX_NESTING = 200;
