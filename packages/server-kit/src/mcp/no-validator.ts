/**
 * Bundled in place of the SDK's Ajv provider, which would add a third to start-up. The SDK uses it only in
 * `elicitInput`, and we check our one form's answer ourselves.
 */
export class AjvJsonSchemaValidator {
  getValidator(): never {
    throw new Error("JSON Schema validation is not part of this build.");
  }
}
