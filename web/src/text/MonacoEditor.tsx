import { useComputedColorScheme } from '@mantine/core';
import { useEffect, useEffectEvent, useRef, useState } from 'react';

import { LineEnds } from './LineEnds';
import { PROSE_OPTIONS, editor } from './monaco';
import classes from './text.module.css';

interface Props {
  label: string;
  /** Read once. To show another text, mount the editor again. */
  initialText: string;
  onChange: (text: string) => void;
}

export default function MonacoEditor({ label, initialText, onChange }: Props) {
  const container = useRef<HTMLDivElement>(null);
  const [initial] = useState({ label, text: initialText });
  const scheme = useComputedColorScheme('light', { getInitialValueInEffect: false });
  const reportChange = useEffectEvent(onChange);

  useEffect(() => {
    const lineEnds = new LineEnds(initial.text);
    const model = editor.createModel(lineEnds.normalised, 'markdown');
    const options = { ...PROSE_OPTIONS, model, ariaLabel: initial.label };
    const view = editor.create(container.current!, options);
    model.onDidChangeContent(({ changes }) => {
      for (const change of changes) lineEnds.follow(change);
      reportChange(lineEnds.restore(model.getValue(editor.EndOfLinePreference.LF)));
    });
    return () => {
      view.dispose();
      model.dispose();
    };
  }, [initial]);

  useEffect(() => editor.setTheme(scheme === 'dark' ? 'vs-dark' : 'vs'), [scheme]);

  return <div ref={container} className={classes.monaco} />;
}
