// The parts of a version as lines of text, for diffs.
import { configText, contentOf, type Content, type Parts } from '../library/itemFields';
import { byteCount, checksum } from './base64';
import { blockOf, isPlaceholder, textOf, type Argument, type Message } from './messages';

const binaryText = (base64: string) => `${byteCount(base64)} B, #${checksum(base64)}`;

/** Indented, so that a line of someone's text cannot pass for the start of a message. */
const indent = (text: string) => text.replace(/^/gm, '  ');

/** A block without its text, and with its binary data summed up. */
function blockSummary({ content }: Message): string {
  return JSON.stringify(content, (key, value: unknown) => {
    if (typeof value !== 'string') return value;
    if (key === 'text') return undefined;
    return key === 'data' || key === 'blob' ? binaryText(value) : value;
  });
}

function messageText(message: Message): string {
  if (isPlaceholder(message)) return `[placeholder] ${message.name}`;
  const role = `[${message.role}]`;
  const heading = typeof message.content === 'string' ? role : `${role} ${blockSummary(message)}`;
  const text = textOf(blockOf(message));
  return text ? `${heading}\n${indent(text)}` : heading;
}

export function contentText(content: Content): string {
  if (typeof content === 'string') return content;
  return Array.isArray(content) ? content.map(messageText).join('\n') : binaryText(content.base64);
}

function argumentText({ name, ...settings }: Argument): string {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  const lines = given.map(([key, value]) => indent(`${key}: ${JSON.stringify(value)}`));
  return [name, ...lines].join('\n');
}

export const argumentsText = (declared: Argument[]) => declared.map(argumentText).join('\n');

export function partTexts(parts: Parts) {
  const content = contentOf(parts);
  const hasMessages = Array.isArray(content);
  return {
    content: hasMessages ? '' : contentText(content),
    messages: hasMessages ? contentText(content) : '',
    arguments: argumentsText(parts.arguments ?? []),
    syntax: parts.syntax ?? 'plain',
    config: configText(parts),
    mimeType: parts.mimeType ?? '',
    encoding: parts.encoding ?? 'text',
  };
}
