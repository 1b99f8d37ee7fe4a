/** How long a request waits for a person, and how long their approval then lasts. */
export const APPROVAL_MS = 5 * 60 * 1000;
