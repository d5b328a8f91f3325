import { Grid, List, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Panel } from './page';

/** A tool's form: what goes in, and beside or below it what starts it. */
export function ToolColumns({ side, children }: { side: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 22rem' }} gap="4">
      <Stack gap="4">{children}</Stack>
      <Stack gap="4">{side}</Stack>
    </Grid>
  );
}

export function TipsPanel({
  title,
  tips,
  isNumbered,
}: {
  title: string;
  tips: string[];
  isNumbered?: boolean;
}): ReactNode {
  return (
    <Panel title={title} flex="1" gap="3">
      <List.Root as={isNumbered ? 'ol' : 'ul'} gap="2" ps={isNumbered ? '5' : '4'} fontSize="sm" color="fg.muted">
        {tips.map((tip) => (
          <List.Item key={tip}>{tip}</List.Item>
        ))}
      </List.Root>
    </Panel>
  );
}
