import { setting } from "@cuewire/server-kit";
import * as z from "zod";

export const agentSettings = {
  GMA_DATA_DIR: setting.text
    .optional()
    .describe(
      "The console's data folder (it holds importexport), or a share of it. Needed to read inside cues and groups.",
    ),
  GMA_EMBED_URL: z
    .url({ protocol: /^https?$/, error: "Give an http or https address" })
    .optional()
    .describe("An OpenAI-compatible embeddings endpoint for search. Queries and documents are sent to it."),
  GMA_EMBED_KEY: setting.text.optional().describe("The API key for GMA_EMBED_URL."),
  GITHUB_MODELS_TOKEN: setting.text
    .optional()
    .describe(
      "Takes embeddings from GitHub Models, unless GMA_EMBED_URL is set. Queries and documents are sent there.",
    ),
  RAG_EMBED_MODEL: setting.text.optional().describe("The embeddings model. Default: text-embedding-3-small."),
  RAG_EMBED_DIMENSIONS: setting.integer(1, 8_192).optional().describe("The size of vector to ask the model for."),
};

export type AgentSettings = z.output<z.ZodObject<typeof agentSettings>>;
