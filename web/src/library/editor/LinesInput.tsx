import { Textarea, type TextareaProps } from '@mantine/core';

interface Props extends Omit<TextareaProps, 'value' | 'onChange'> {
  value: string;
  onChange: (value: string) => void;
}

/** A growing textarea. Browsers give it LF line ends, so a text that had CRLF gets those back. */
export function LinesInput({ value, onChange, ...props }: Props) {
  const lineEnd = value.includes('\r\n') ? '\r\n' : '\n';
  return (
    <Textarea
      autosize
      maxRows={16}
      {...props}
      value={value.replace(/\r\n?/g, '\n')}
      onChange={({ target }) => onChange(target.value.replaceAll('\n', lineEnd))}
    />
  );
}
