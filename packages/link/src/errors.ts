/** What became of a request that failed: nothing left this machine, or something did and no answer came. */
export type Fate = "not_sent" | "unknown";

export type LinkErrorCode =
  | "connection_refused"
  | "connect_timeout"
  | "unreachable"
  | "not_connected"
  | "connection_lost"
  | "reply_timeout"
  | "frame_too_large"
  | "bad_reply";

export class LinkError extends Error {
  override readonly name = "LinkError";

  constructor(
    readonly code: LinkErrorCode,
    readonly fate: Fate,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
