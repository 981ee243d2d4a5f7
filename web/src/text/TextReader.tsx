import { Preview } from './Preview';
import classes from './text.module.css';
import { TextSize } from './TextSize';

/** A rendered text and its size, for someone who cannot edit it. */
export function TextReader({ text }: { text: string }) {
  return (
    <div className={classes.frame}>
      <div className={classes.reader}>
        <Preview text={text} />
      </div>
      <div className={classes.status}>
        <TextSize text={text} />
      </div>
    </div>
  );
}
