export const QRC_ERROR = {
  parseError: -32700,
  invalidRequest: -32600,
  unknownMethod: -32601,
  invalidParams: -32602,
  serverError: -32603,
  standby: -32604,
  invalidPageParams: 1,
  unknownPage: 2,
  pageNotCreated: 3,
  missingFile: 4,
  tooManyChangeGroups: 5,
  unknownChangeGroup: 6,
  unknownComponent: 7,
  unknownControl: 8,
  channelOutOfRange: 9,
  logonRequired: 10,
} as const;

/** The Core answered, and said no. Branch on `code`: messages differ between Cores. */
export class QrcError extends Error {
  override readonly name = "QrcError";

  constructor(
    readonly code: number,
    message: string,
    readonly method: string,
  ) {
    super(message);
  }
}
