/** The conversation agent: it turns a sentence into requests, and receipts into a reply. */
export { type Conversation, createConversation } from "./conversation.ts";
export type { AssistHandle } from "./handle.ts";
export type { Assist, Parse, Reply, Turn } from "./ports.ts";
export { type ModelsView, voiceRoutes } from "./routes.ts";
export { createVoice, type Voice } from "./voice.ts";
