/** An option that cannot be used. A mistake in a script is never thrown: it is a result. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly code = "invalid_input";
}
