import DOMPurify from 'dompurify';
import MarkdownIt from 'markdown-it';

const FRONT_MATTER = /^---\r?\n(\w[\w-]*:[^]*?)\r?\n---(?:\r?\n|$)/;

// Prompts are full of tags such as <example>, which must show as written: so no HTML.
const markdown = new MarkdownIt({ html: false });
const { escapeHtml } = markdown.utils;

// Loading a picture would tell its host who reads the prompt, and when.
markdown.renderer.rules.image = (tokens, index) => {
  const source = escapeHtml(tokens[index]?.attrGet('src') ?? '');
  const text = escapeHtml(tokens[index]?.content ?? '');
  if (source.startsWith('data:image/')) return `<img src="${source}" alt="${text}">`;
  return `<a href="${source}">${text || source}</a>`;
};

DOMPurify.addHook('afterSanitizeAttributes', (element) => {
  if (element.tagName !== 'A') return;
  element.setAttribute('target', '_blank');
  element.setAttribute('rel', 'noopener noreferrer');
});

export function renderMarkdown(source: string): string {
  const text = source.replace(/^\uFEFF/, '');
  const [block = '', fields] = text.match(FRONT_MATTER) ?? [];
  const head = fields ? `<pre>${escapeHtml(fields)}</pre>` : '';
  return DOMPurify.sanitize(head + markdown.render(text.slice(block.length)));
}
