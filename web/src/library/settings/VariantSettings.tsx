import { NativeSelect, NumberInput, SimpleGrid } from '@mantine/core';

import { COMPONENTS, TOOLS, VARIANTS } from '../kinds';
import { listOf, objectOf, textOf, textsOf, unlessEmpty, type SettingsProps } from './config';
import { useSettingsText } from './locales';
import { MatchRules } from './MatchRules';
import { NativeToolsSelect } from './NativeToolsSelect';
import { SettingGroup } from './SettingGroup';
import { SlugList } from './SlugList';
import { TextsBySlug } from './TextsBySlug';
import { BASE_VARIANT, useInheritedConfig } from './useInheritedConfig';
import { useListableComponents, usePartSlugs } from './usePartSlugs';

export function VariantSettings({ config, change }: SettingsProps) {
  const t = useSettingsText();
  const variants = usePartSlugs(VARIANTS);
  const components = usePartSlugs(COMPONENTS);
  const listableComponents = useListableComponents();
  const tools = usePartSlugs(TOOLS);
  const parent = textOf(config.extends);
  const inherited = useInheritedConfig(parent || BASE_VARIANT, variants);
  const parents = [...new Set([...variants, parent])].filter(Boolean);

  return (
    <>
      <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="sm" verticalSpacing="xs">
        <NativeSelect
          label={t('extends')}
          data={[{ value: '', label: t('defaultParent', { slug: BASE_VARIANT }) }, ...parents]}
          value={parent}
          onChange={({ target }) => change({ extends: target.value || undefined })}
        />
        <NumberInput
          label={t('priority')}
          placeholder="0"
          allowDecimal={false}
          hideControls
          value={typeof config.priority === 'number' ? config.priority : ''}
          onChange={(value) => change({ priority: typeof value === 'number' ? value : undefined })}
        />
        <NativeToolsSelect
          label={t('toolCalls')}
          unsetLabel={t('inherited')}
          value={config.nativeTools}
          onChange={(nativeTools) => change({ nativeTools })}
        />
      </SimpleGrid>
      <SettingGroup title={t('match')} hint={t('matchHint')}>
        <MatchRules
          rules={listOf(config.match).map(objectOf)}
          onChange={(rules) => change({ match: unlessEmpty(rules) })}
        />
      </SettingGroup>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xl">
        <SettingGroup title={t('components')} hint={t('componentsHint')}>
          <SlugList
            value={config.components}
            inherited={textsOf(inherited.components)}
            slugs={listableComponents}
            addLabel={t('addComponent')}
            onChange={(list) => change({ components: list })}
          />
        </SettingGroup>
        <SettingGroup title={t('tools')} hint={t('toolsHint')}>
          <SlugList
            value={config.tools}
            inherited={textsOf(inherited.tools)}
            slugs={tools}
            addLabel={t('addTool')}
            onChange={(list) => change({ tools: list })}
          />
        </SettingGroup>
      </SimpleGrid>
      <SettingGroup title={t('overrides')} hint={t('overridesHint')}>
        <TextsBySlug
          texts={objectOf(config.overrides)}
          slugs={components}
          addLabel={t('addOverride')}
          onChange={(overrides) => change({ overrides })}
        />
      </SettingGroup>
    </>
  );
}
