// Connects a store to the API, and to the events of the tab that it lives in.
import type { Changes, EditAnswer } from '../../audio/core/edits/changes';
import { apollo } from '../api/apollo';
import { describeError } from '../api/errors';
import { CodedError, readError } from '../api/read-error';
import { toaster } from '../controls/toaster';
import { graphql } from '../generated';
import { DocumentStore, type StoreOwner } from './document-store';
import { localOutbox } from './outbox';
import { Saver } from './saver';
import { texts } from './texts';

graphql(`
  fragment Changes on DocumentChanges {
    sinceRevision
    revision
    savedAt
    document
    edits {
      id
      revision
      operations
    }
  }

  fragment Answer on EditAnswer {
    changes {
      ...Changes
    }
    refusals {
      editId
      code
      details
    }
  }
`);

const OPERATIONS = {
  project: {
    mutation: graphql(`
      mutation EditProject($input: EditsInput!) {
        answer: editProject(input: $input) {
          ...Answer
        }
      }
    `),
    query: graphql(`
      subscription ProjectEdited($id: ID!, $sinceRevision: Int!) {
        changes: projectEdited(id: $id, sinceRevision: $sinceRevision) {
          ...Changes
        }
      }
    `),
  },
  mix: {
    mutation: graphql(`
      mutation EditMix($input: EditsInput!) {
        answer: editMix(input: $input) {
          ...Answer
        }
      }
    `),
    query: graphql(`
      subscription MixEdited($id: ID!, $sinceRevision: Int!) {
        changes: mixEdited(id: $id, sinceRevision: $sinceRevision) {
          ...Changes
        }
      }
    `),
  },
};

interface Opening<Document> extends Pick<StoreOwner<Document>, 'allows'> {
  kind: keyof typeof OPERATIONS;
  id: string;
  document: Document;
  revision: number;
  savedAt: string;
  /** It then neither shows nor sends what is left in the outbox. */
  isReadOnly?: boolean;
  onDeleted(): void;
}

export interface SharedDocument<Document extends object> {
  store: DocumentStore<Document>;
  saver: Saver<Document>;
  /** Stops listening. Edits that are not saved yet are still sent. */
  close(): void;
}

export function openSharedDocument<Document extends object>(opening: Opening<Document>): SharedDocument<Document> {
  const { kind, id, savedAt, allows, isReadOnly } = opening;
  const { mutation, query } = OPERATIONS[kind];
  const fetchPolicy = 'no-cache';
  const store = new DocumentStore(opening, {
    outbox: { ...localOutbox(id), ...(isReadOnly && { list: () => [] }) },
    allows,
    onNothingToUndo: () => toaster.info({ title: texts.t('nothingToUndo') }),
  });
  if (store.pending.length) toaster.info({ title: texts.t('restored') });
  const saver = new Saver(store, savedAt, {
    async send(request, signal) {
      const context = { fetchOptions: { signal } };
      const { data } = await apollo.mutate({
        mutation,
        variables: { input: { id, ...request } },
        fetchPolicy,
        context,
      });
      return data!.answer as EditAnswer<Document>;
    },
    onRefused: ({ code, details }) =>
      toaster.warning({
        id: code,
        title: texts.t('refused'),
        description: describeError(new CodedError(code, details)),
      }),
  });
  const updates = apollo
    .subscribe({ query, variables: { id, sinceRevision: store.revision }, fetchPolicy })
    .subscribe(({ data, error }) => {
      if (data) saver.receive(data.changes as Changes<Document>);
      else if (readError(error).code === 'NOT_FOUND') opening.onDeleted();
    });

  const closing = new AbortController();
  addEventListener('online', () => void saver.flush(), closing);
  addEventListener('pagehide', store.endGesture, closing);
  addEventListener('beforeunload', (event) => store.unkeptIds.size > 0 && event.preventDefault(), closing);
  document.addEventListener('visibilitychange', () => void saver.save(), closing);
  function close(): void {
    closing.abort();
    updates.unsubscribe();
    store.endGesture();
  }
  return { store, saver, close };
}
