import { Box, Group, Text, Title } from '@mantine/core';
import { useId, type ReactNode } from 'react';

/** Settings read best in a narrow column. */
export const PAGE_WIDTH = 820;

interface Props {
  title: string;
  description?: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Section({ title, description, action, children }: Props) {
  const id = useId();
  return (
    <Box
      component="section"
      aria-labelledby={id}
      py="lg"
      style={{ borderTop: '1px solid var(--app-border)' }}
    >
      <Group justify="space-between" align="flex-start" gap="sm">
        <Box flex="1 1 16rem">
          <Title order={2} id={id}>
            {title}
          </Title>
          {description && (
            <Text size="sm" c="dimmed" mt={2}>
              {description}
            </Text>
          )}
        </Box>
        {action}
      </Group>
      {children && <Box mt="md">{children}</Box>}
    </Box>
  );
}
