export type TalkErrorCode =
  "invalid_line" | "login_failed" | "cancelled" | "read_failed" | "no_readback" | "osc_listen_failed";

/** A failure that changed nothing in BEYOND. Failures of the network are `LinkError`s. */
export class TalkError extends Error {
  override readonly name = "TalkError";
  readonly fate = "not_sent";

  constructor(
    readonly code: TalkErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
