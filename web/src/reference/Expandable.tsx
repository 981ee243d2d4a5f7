import { useState, type ReactNode } from 'react';

import classes from './reference.module.css';

/** Its children are mounted only while it is open: there are many, and a schema may hold itself. */
export function Expandable({ summary, children }: { summary: ReactNode; children: ReactNode }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details className={classes.entry} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && <div className={classes.inside}>{children}</div>}
    </details>
  );
}
