import { Stack, Text } from '@mantine/core';

import type { Schemas } from '../../sdk';
import { DiffView } from '../text/DiffView';
import { Loaded } from '../ui/Loaded';
import { useAssemblyText } from './locales';
import { sizeOf } from './sections';
import { Summary } from './Summary';
import { useAssembly, type Assembly } from './useAssembly';

interface Props {
  order: Schemas['AssemblyRequest'];
  model: string;
  assembly: Assembly;
  otherModel: string;
}

const toolsText = ({ tools }: Assembly) => JSON.stringify(tools, null, 2);

export function ModelComparison({ order, model, assembly, otherModel }: Props) {
  const t = useAssemblyText();
  const query = useAssembly({ ...order, modelName: otherModel });
  const labels = { beforeLabel: model, afterLabel: otherModel, sideBySide: true };
  return (
    <Loaded query={query}>
      {(other) => {
        const fullSize = Math.max(sizeOf(assembly), sizeOf(other));
        return (
          <Stack gap="lg">
            <Summary model={model} assembly={assembly} fullSize={fullSize} />
            <Summary model={otherModel} assembly={other} fullSize={fullSize} />
            {assembly.system === other.system ? (
              <Text size="sm">{t('samePrompt')}</Text>
            ) : (
              <DiffView
                {...labels}
                title={t('prompt')}
                before={assembly.system}
                after={other.system}
              />
            )}
            {toolsText(assembly) !== toolsText(other) && (
              <DiffView
                {...labels}
                title={t('tools')}
                before={toolsText(assembly)}
                after={toolsText(other)}
              />
            )}
          </Stack>
        );
      }}
    </Loaded>
  );
}
