import { apollo } from '../../api/apollo';
import { useAction } from '../../api/use-action';
import { graphql } from '../../generated';
import type { StartAiMasteringInput } from '../../generated/graphql';

const START_AI_MASTERING = graphql(`
  mutation StartAiMastering($input: StartAiMasteringInput!) {
    startAiMastering(input: $input) {
      id
    }
  }
`);

type Input = Omit<StartAiMasteringInput, 'idempotencyKey'>;

export function useStartMastering(onStarted: (jobId: string) => void): ReturnType<typeof useAction<Input>> {
  return useAction(async (input: Input, idempotencyKey) => {
    const variables = { input: { ...input, idempotencyKey } };
    const { data } = await apollo.mutate({ mutation: START_AI_MASTERING, variables });
    onStarted(data!.startAiMastering.id);
  });
}
