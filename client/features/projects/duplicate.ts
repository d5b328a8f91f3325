import { MAX_TITLE_LENGTH } from '../../../audio/core/mixer/project-options';
import { apollo } from '../../api/apollo';
import { toaster } from '../../controls/toaster';
import { graphql } from '../../generated';
import { texts } from './texts';

const DUPLICATE_PROJECT = graphql(`
  mutation DuplicateProject($id: ID!, $title: String!) {
    duplicateProject(id: $id, title: $title) {
      id
    }
  }
`);

/** Returns the copy's id. */
export async function duplicateProject(original: { id: string; title: string }): Promise<string> {
  const room = MAX_TITLE_LENGTH - texts.t('copyTitle', { title: '' }).length;
  const title = texts.t('copyTitle', { title: original.title.slice(0, room).toWellFormed() });
  const { data } = await apollo.mutate({ mutation: DUPLICATE_PROJECT, variables: { id: original.id, title } });
  toaster.success({ title: texts.t('duplicated', { title }) });
  return data!.duplicateProject.id;
}
