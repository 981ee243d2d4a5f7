import { TextFrame } from '../ui/TextFrame';
import type { Snippet } from './clients';
import { useConnectText } from './locales';

export function SnippetView({ snippet: { file, text } }: { snippet: Snippet }) {
  const t = useConnectText();
  return <TextFrame title={file ?? t('shell')} text={text} />;
}
