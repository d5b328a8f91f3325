import { Badge } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql } from '../../generated';

export const NOTICE = graphql(`
  query Notice($id: ID!) {
    notice(id: $id) {
      id
      title
      content
      tags
      views
      createdAt
      editedAt
    }
  }
`);

export const NOTICES_PATH = '/lounge/notice';

export function Tags({ tags }: { tags: string[] }): ReactNode {
  return tags.map((tag) => (
    <Badge key={tag} whiteSpace="normal">
      {tag}
    </Badge>
  ));
}
