import type { Schemas } from '../../sdk';

export type Argument = Schemas['Argument'];
export type Message = Schemas['Message'];
export type Block = Schemas['Block'];

export const isPlaceholder = (message: Message) => message.type === 'placeholder';

/** A bare string reads as a text block. */
export function blockOf({ content = '' }: Message): Block {
  return typeof content === 'string' ? { type: 'text', text: content } : content;
}

export const textOf = (block: Block) => block.text ?? block.resource?.text;
export const dataOf = (block: Block) => block.data ?? block.resource?.blob;
export const uriOf = (block: Block) => block.uri ?? block.resource?.uri;

/** It has the name or URI without which the server refuses it. */
export function isComplete(message: Message): boolean {
  if (isPlaceholder(message)) return Boolean(message.name);
  return Boolean(message.role) && uriOf(blockOf(message)) !== '';
}

export function joinedText(messages: Message[]): string {
  const texts = messages.map((message) => textOf(blockOf(message)));
  return texts.filter(Boolean).join('\n\n');
}
