import { Badge, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';

import classes from './library.module.css';

interface Props {
  name: string;
  summary: string;
  tags: string[];
  /** Beside the name. */
  corner?: ReactNode;
  /** Below the name. */
  status?: ReactNode;
  /** The footer. */
  children: ReactNode;
  onOpen: () => void;
  onTag?: (tag: string) => void;
}

const MAX_TAGS = 3;

export function Card({ name, summary, tags, corner, status, children, onOpen, onTag }: Props) {
  return (
    <article className={classes.card} aria-label={name}>
      <div className={classes.cardRow}>
        <h2 className={classes.name}>
          <UnstyledButton className={classes.opener} title={name} onClick={onOpen}>
            {name}
          </UnstyledButton>
        </h2>
        {corner}
      </div>
      {status}
      <p className={classes.summary} data-lines={tags.length > 0 ? 2 : 3}>
        {summary}
      </p>
      <div className={classes.tags}>
        {tags.slice(0, MAX_TAGS).map((tag) =>
          onTag ? (
            <Badge key={tag} color="gray" component="button" onClick={() => onTag(tag)}>
              {tag}
            </Badge>
          ) : (
            <Badge key={tag} color="gray">
              {tag}
            </Badge>
          ),
        )}
        {tags.length > MAX_TAGS && <span>+{tags.length - MAX_TAGS}</span>}
      </div>
      <div className={classes.cardRow}>{children}</div>
    </article>
  );
}
