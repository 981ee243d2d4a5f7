import { Badge, Group, Text } from '@mantine/core';

import { BinaryView } from './BinaryView';
import { useTemplateText } from './locales';
import { blockOf, dataOf, isPlaceholder, textOf, uriOf, type Message } from './messages';
import classes from './templates.module.css';

const ROLE_COLORS = new Map([
  ['system', 'yellow'],
  ['user', 'brand'],
  ['assistant', 'green'],
]);

function Placeholder({ name }: Message) {
  const t = useTemplateText();
  return (
    <Group gap="xs">
      <Badge color="gray">{t('type.placeholder')}</Badge>
      <Text size="xs" ff="monospace">
        {name}
      </Text>
    </Group>
  );
}

function Spoken({ message }: { message: Message }) {
  const t = useTemplateText();
  const { role = '' } = message;
  const block = blockOf(message);
  const type = t(`type.${block.type}`);
  const text = textOf(block);
  const data = dataOf(block);
  return (
    <>
      <Group gap="xs">
        <Badge color={ROLE_COLORS.get(role) ?? 'gray'}>{role}</Badge>
        {block.type !== 'text' && (
          <Text size="xs" c="dimmed">
            {type} <code>{uriOf(block)}</code>
          </Text>
        )}
      </Group>
      {text && <div className={classes.verbatim}>{text}</div>}
      {data && (
        <BinaryView base64={data} mimeType={(block.resource ?? block).mimeType} name={type} />
      )}
    </>
  );
}

/** Messages by role, each with its text exactly as a model gets it. */
export function MessageList({ messages }: { messages: Message[] }) {
  const t = useTemplateText();
  return (
    <ol className={classes.messages} aria-label={t('messages')}>
      {messages.map((message, index) => (
        <li key={index}>
          {isPlaceholder(message) ? <Placeholder {...message} /> : <Spoken message={message} />}
        </li>
      ))}
    </ol>
  );
}
