import { useMemo } from 'react';

import classes from './markdown.module.css';
import { renderMarkdown } from './renderMarkdown';

export default function Markdown({ text }: { text: string }) {
  const html = useMemo(() => ({ __html: renderMarkdown(text) }), [text]);
  return <div className={classes.markdown} dangerouslySetInnerHTML={html} />;
}
