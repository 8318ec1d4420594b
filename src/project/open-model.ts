import { embeddedModel } from '../decide/model/embedded.ts';
import type { DecisionModel, ServerConfig } from '../decide/types.ts';

export interface ModelAccess {
  readonly env: NodeJS.ProcessEnv;
  /** The origins, other than loopback, to which the user lets drafts go. */
  readonly allowedOrigins: readonly string[];
}

export async function openModel(
  server: ServerConfig | undefined,
  access: ModelAccess,
): Promise<DecisionModel> {
  if (server === undefined) return embeddedModel(access.env);
  const { connectServer } = await import('../remote/connect.ts');
  return connectServer(server, access);
}
