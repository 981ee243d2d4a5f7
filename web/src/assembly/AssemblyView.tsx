import { Stack, Text } from '@mantine/core';

import { Section } from '../account/parts/Section';
import frames from '../text/text.module.css';
import { CopyButton } from '../ui/CopyButton';
import { TextFrame } from '../ui/TextFrame';
import { Disclosure } from './Disclosure';
import { useAssemblyText } from './locales';
import { SectionList } from './SectionList';
import { Summary } from './Summary';
import type { Assembly } from './useAssembly';

const asJson = (value: unknown) => JSON.stringify(value, null, 2);

export function AssemblyView({ model, assembly }: { model: string; assembly: Assembly }) {
  const t = useAssemblyText();
  const { system, tools, nativeTools, request } = assembly;
  return (
    <div>
      <Stack mb="lg">
        <Summary model={model} assembly={assembly} />
        {request && <TextFrame title={t('request')} text={asJson(request)} />}
      </Stack>
      <Section
        title={t('sections')}
        description={t('sectionsHint')}
        action={<CopyButton value={system} />}
      >
        <SectionList assembly={assembly} />
      </Section>
      <Section title={t('tools')}>
        {tools.length === 0 ? (
          <Text size="sm" c="dimmed">
            {t(nativeTools ? 'noTools' : 'toolsInPrompt')}
          </Text>
        ) : (
          <div className={frames.frame}>
            {tools.map(({ name, description, parameters }) => (
              <Disclosure
                key={name}
                title={name}
                text={`${description}\n\n${asJson(parameters)}`}
              />
            ))}
          </div>
        )}
      </Section>
    </div>
  );
}
