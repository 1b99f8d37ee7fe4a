export type OscErrorCode = "invalid_osc_message" | "malformed_osc_packet";

/** A message that cannot be encoded, or a packet that cannot be decoded. */
export class OscError extends Error {
  override readonly name = "OscError";
  /** Encoding comes before sending, so nothing has left this machine. */
  readonly fate = "not_sent";

  constructor(
    readonly code: OscErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
