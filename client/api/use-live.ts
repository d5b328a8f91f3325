import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useSubscription } from '@apollo/client/react';

export interface Live<Data> {
  data: Data | undefined;
  error: unknown;
  refetch: () => Promise<void>;
}

/** A subscription in the shape of a query, as `PagedList` and `LoadError` take it. */
export function useLive<Data, Variables extends OperationVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Live<Data> {
  const { data, error, restart } = useSubscription(document as TypedDocumentNode<Data>, {
    variables,
    fetchPolicy: 'no-cache',
  });
  return { data: data as Data | undefined, error, refetch: async () => restart() };
}
