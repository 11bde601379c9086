/** The conversation agent: it turns a sentence into requests, and receipts into a reply. */
export type { Conversation } from "./conversation.ts";
export { type ModelsView, startAssist } from "./operations.ts";
export type { Assist, AssistHandle, Parse, Reply, Turn } from "./ports.ts";
export { createVoice, type Voice } from "./voice.ts";
