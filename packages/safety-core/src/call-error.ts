export interface CallErrorOptions extends ErrorOptions {
  /** Goes into the result's `data`: candidates, diagnostics, an open pop-up's choices. */
  data?: unknown;
  /** A setting of the operator's stopped the call. */
  blocked?: boolean;
  /** The request was sound but the console cannot take it now, so a write is `not_sent` rather than `refused`. */
  unavailable?: boolean;
}

/** A call that cannot be carried out, raised before any write is sent. The message says what to do next. */
export class CallError extends Error {
  override readonly name = "CallError";
  readonly data: unknown;
  readonly blocked: boolean;
  readonly unavailable: boolean;

  /** `code` is stable, in snake_case. */
  constructor(
    readonly code: string,
    message: string,
    options: CallErrorOptions = {},
  ) {
    super(message, options);
    this.data = options.data;
    this.blocked = options.blocked ?? false;
    this.unavailable = options.unavailable ?? false;
  }
}
