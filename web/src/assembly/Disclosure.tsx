import { Text } from '@mantine/core';
import type { ReactNode } from 'react';

import frames from '../text/text.module.css';
import classes from './assembly.module.css';

interface Props {
  title: string;
  detail?: string;
  link?: ReactNode;
  text: string;
}

/** A row that opens to show its text. */
export function Disclosure({ title, detail, link, text }: Props) {
  return (
    <div className={classes.entry} role="group" aria-label={title}>
      {link}
      <details>
        <summary>
          <Text span inherit fw={500} mr={4}>
            {title}
          </Text>{' '}
          <Text span size="xs" c="dimmed" style={{ whiteSpace: 'nowrap' }}>
            {detail}
          </Text>
        </summary>
        <pre className={frames.verbatim}>{text}</pre>
      </details>
    </div>
  );
}
